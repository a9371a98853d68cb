import type { VNode } from 'preact';
import { Button, Select, Toggle } from '../../ui';
import {
  ENCODINGS,
  SEPARATORS,
  type Choices,
  type Question,
  type Reading,
} from '../../words/import';
import { strings } from './strings';

interface Props {
  reading: Reading;
  choose(change: Choices): void;
}

function ColumnSelects({ reading: { columns, used }, choose }: Props): VNode {
  const t = strings();
  const options = columns.map(({ index, name, example }) => ({
    value: String(index),
    label: `${name || t.column(index + 1)}: ${example}`.slice(0, 40),
  }));
  const pick = (side: number, column: number): void => {
    const [term, translation] = used.columns;
    if (column === used.columns[1 - side]) choose({ columns: [translation, term] });
    else choose({ columns: side === 0 ? [column, translation] : [term, column] });
  };
  return (
    <>
      {[t.term, t.translation].map((label, side) => (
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

function Control({ topic, reading, choose }: Props & { topic: Question }): VNode | null {
  const t = strings();
  const { used } = reading;
  switch (topic) {
    case 'encoding': {
      const options = ENCODINGS.map((value) => ({ value, label: t.encodings[value] }));
      return (
        used.encoding && (
          <Select
            label={t.encoding}
            value={used.encoding}
            options={options}
            onValue={(encoding) => choose({ encoding })}
          />
        )
      );
    }
    case 'separator': {
      const options = SEPARATORS.map((value) => ({ value, label: t.separators[value] }));
      // Another separator makes other columns.
      return (
        <Select
          label={t.separator}
          value={used.separator}
          options={options}
          onValue={(separator) => choose({ separator, columns: undefined })}
        />
      );
    }
    case 'header':
      return (
        <Toggle label={t.header} checked={used.header} onValue={(header) => choose({ header })} />
      );
    case 'columns':
      return reading.columns.length > 2 ? (
        <ColumnSelects reading={reading} choose={choose} />
      ) : null;
    case 'html':
      return reading.hasMarkup ? (
        <Toggle label={t.html} checked={used.html} onValue={(html) => choose({ html })} />
      ) : null;
  }
}

const TOPICS: readonly Question[] = ['encoding', 'separator', 'header', 'columns', 'html'];

/** Every guess of the importer, to confirm or change. A control stays put once it is answered. */
export function ReadingOptions({ reading, choose }: Props): VNode {
  const t = strings();
  return (
    <fieldset class="lists-options">
      <legend>{t.options}</legend>
      {TOPICS.map((topic) => {
        const isAsked = reading.questions.includes(topic);
        return (
          <div key={topic} class={isAsked ? 'lists-question' : undefined}>
            {isAsked && <p role="alert">{t.questions[topic]}</p>}
            <Control topic={topic} reading={reading} choose={choose} />
            {isAsked && (
              <Button
                variant="brand"
                icon="check"
                onClick={() => choose({ [topic]: reading.used[topic] })}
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
