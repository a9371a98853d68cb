import type { VNode } from 'preact';
import { Button, Select, TextField, Toggle } from '../../../ui';
import {
  ENCODINGS,
  SEPARATORS,
  swapColumns,
  type Choices,
  type Encoding,
  type Question,
  type Reading,
} from '../../../words/import';
import { sideNames } from './side-names';
import { t } from './messages';

interface Props {
  reading: Reading;
  /** Of a text file. */
  encoding: Encoding | undefined;
  choices: Choices;
  choose(change: Choices): void;
}

export function EncodingSelect({
  encoding,
  choose,
}: { encoding: Encoding } & Pick<Props, 'choose'>): VNode {
  const options = ENCODINGS.map((value) => ({ value, label: t.encodings[value] }));
  return (
    <Select
      label={t.encoding}
      value={encoding}
      options={options}
      onValue={(value) => choose({ encoding: value })}
    />
  );
}

function SheetSelect({ reading: { sheets, used }, choose }: Props): VNode | null {
  if (used.sheet === undefined) return null;
  const options = [
    ...sheets.map((label, index) => ({ value: String(index), label })),
    { value: 'all', label: t.allSheets },
  ];
  // Another sheet has a layout of its own.
  const pick = (value: string): void =>
    choose({
      sheet: value === 'all' ? value : Number(value),
      tables: undefined,
      columns: undefined,
      header: undefined,
    });
  return <Select label={t.sheet} value={String(used.sheet)} options={options} onValue={pick} />;
}

function SeparatorFields({ reading: { used }, choices, choose }: Props): VNode | null {
  const { separator } = used;
  if (!separator) return null;
  const options = SEPARATORS.map((value) => ({ value, label: t.separators[value] }));
  // Another separator makes other columns.
  const split = (change: Choices): void => choose({ separator, columns: undefined, ...change });
  return (
    <>
      <Select
        label={t.separator}
        value={separator}
        options={options}
        onValue={(value) => split({ separator: value })}
      />
      {separator === 'lines' && <p class="muted import-small">{t.outOfStep}</p>}
      {(separator === 'own' || choices.rowSeparator) && (
        <div class="import-marks">
          {separator === 'own' && (
            <TextField
              label={t.ownSeparator}
              clear
              autocapitalize="off"
              value={used.ownSeparator ?? ''}
              onValue={(ownSeparator) => split({ ownSeparator })}
            />
          )}
          <TextField
            label={t.rowSeparator}
            clear
            autocapitalize="off"
            value={choices.rowSeparator ?? ''}
            onValue={(rowSeparator) => split({ rowSeparator, ownSeparator: used.ownSeparator })}
          />
        </div>
      )}
    </>
  );
}

function TablesSelect({ reading: { used }, choose }: Props): VNode | null {
  if (!used.mostTables) return null;
  const options = Array.from({ length: used.mostTables }, (_, at) => ({
    value: String(at + 1),
    label: t.tableCount({ count: at + 1 }),
  }));
  const pick = (value: string): void => choose({ tables: Number(value), columns: undefined });
  return <Select label={t.tables} value={String(used.tables)} options={options} onValue={pick} />;
}

function ColumnSelects({ reading, choices, choose }: Props): VNode | null {
  const { columns, used } = reading;
  if (columns.length <= 2) return null;
  const options = columns.map(({ index, name, example }) => ({
    value: String(index),
    label: `${(name || t.column({ number: index + 1 })).slice(0, 20)}: ${example}`.slice(0, 40),
  }));
  const pick = (side: number, column: number): void => {
    const [term, translation] = used.columns;
    if (column === used.columns[1 - side]) choose(swapColumns(reading, choices.edits));
    else choose({ columns: side === 0 ? [column, translation] : [term, column] });
  };
  return (
    <>
      {sideNames(reading).map((label, side) => (
        <Select
          key={side}
          label={label}
          value={String(used.columns[side])}
          options={options}
          onValue={(value) => pick(side, Number(value))}
        />
      ))}
    </>
  );
}

function Control({ topic, ...props }: Props & { topic: Question }): VNode | null {
  const { reading, encoding, choose } = props;
  if (topic === 'encoding')
    return encoding ? <EncodingSelect encoding={encoding} choose={choose} /> : null;
  if (topic === 'sheet') return <SheetSelect {...props} />;
  if (topic === 'separator') return <SeparatorFields {...props} />;
  if (topic === 'tables') return <TablesSelect {...props} />;
  if (topic === 'columns') return <ColumnSelects {...props} />;
  const checked = reading.used[topic];
  return checked === undefined ? null : (
    <Toggle label={t[topic]} checked={checked} onValue={(value) => choose({ [topic]: value })} />
  );
}

const TOPICS: readonly Question[] = [
  'encoding',
  'sheet',
  'separator',
  'wrapped',
  'tables',
  'header',
  'quiz',
  'keyIsPlace',
  'columns',
  'gaps',
  'numbering',
  'markup',
];

/** Every guess of the importer, to confirm or change. A control stays put once it is answered. */
export function ReadingOptions(props: Props): VNode {
  const { reading, encoding, choose } = props;
  const used = { ...reading.used, encoding };
  return (
    <fieldset class="import-options">
      <legend>{t.options}</legend>
      {TOPICS.map((topic) => {
        const isAsked = reading.questions.includes(topic);
        return (
          <div key={topic} class={isAsked ? 'import-question' : undefined}>
            {isAsked && <p role="alert">{t.questions[topic]}</p>}
            <Control topic={topic} {...props} />
            {isAsked && (
              <Button
                variant="brand"
                icon="check"
                onClick={() => choose({ [topic]: used[topic], ownSeparator: used.ownSeparator })}
              >
                {t.looksRight}
              </Button>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
