import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, formatList, Select } from '../../../ui';
import type { Layout, Side } from '../../../words/import/anki/layout';
import type { Contents, PackageChoices, Selection } from '../../../words/import/anki/select';
import { SUBDECK } from '../../../words/import/anki/types';
import { t as common } from './messages';
import { t } from './anki/messages';

const MAX_OPTION_LENGTH = 40;

interface Props {
  contents: Contents;
  selection: Selection;
  choices: PackageChoices;
  choose(change: PackageChoices): void;
}

function DeckSelect({ contents: { notes, decks }, choices, choose }: Props): VNode | null {
  if ([...decks.values()].every(({ length }) => length === notes.length)) return null;
  const options = [
    { value: '', label: t.allDecks({ count: notes.length }) },
    ...[...decks].map(([value, { length: count }]) => {
      const path = value.split(SUBDECK);
      return {
        value,
        label: '\u2003'.repeat(path.length - 1) + t.counted({ name: path.at(-1)!, count }),
      };
    }),
  ];
  return (
    <Select
      label={t.deck}
      value={choices.deck ?? ''}
      options={options}
      onValue={(deck) => choose({ deck: deck || undefined })}
    />
  );
}

interface TypeProps {
  info: Selection['types'][number];
  /** The card's sides that are the term and the translation. */
  columns: readonly number[];
  change(layout: Layout): void;
}

function SideSelects({ info: { fields, layout }, columns, change }: TypeProps): VNode {
  const { sides } = layout;
  const hasGaps = (index: number): boolean =>
    fields.some((field) => field.index === index && field.filters.includes('cloze'));
  function pick(side: number, field: number): void {
    const isGap = side === 0 ? hasGaps(field) : hasGaps(field) && field === sides[0];
    const next = field === sides[1 - side] ? sides.toReversed() : sides.with(side, field);
    change({ ...layout, sides: isGap ? [field, field] : (next as Layout['sides']) });
  }
  return (
    <>
      {columns.map((side, column) => (
        <Select
          key={column}
          label={column === 0 ? common.term : common.translation}
          value={String(sides[side])}
          options={fields.map(({ index, name, example }) => ({
            value: String(index),
            label:
              side === 1 && index === sides[0] && hasGaps(index)
                ? t.gap
                : `${name}: ${example}`.slice(0, MAX_OPTION_LENGTH),
          }))}
          onValue={(value) => pick(side, Number(value))}
        />
      ))}
    </>
  );
}

function TypeOptions(props: TypeProps): VNode {
  const { info, columns, change } = props;
  const { type, fields, layout, count, isSure } = info;
  const [isOpen, setOpen] = useState(!isSure);
  const others = fields.filter(({ index }) => !layout.sides.includes(index));
  const unused = others.filter(({ index }) => (layout.extras[index] ?? null) === null);
  const [term = '', translation = ''] = columns.map((side) =>
    side === 1 && layout.sides[0] === layout.sides[1] ? t.gap : type.fields[layout.sides[side]!],
  );
  const places = [
    { value: String(columns[0]), label: t.withTerm },
    { value: String(columns[1]), label: t.withTranslation },
    { value: 'null', label: t.leftOut },
  ];
  const place = (index: number, value: string): void =>
    change({ ...layout, extras: { ...layout.extras, [index]: JSON.parse(value) as Side | null } });
  return (
    <details
      class="anki-type"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <strong>{t.counted({ name: type.name, count })}</strong>
        <span class="muted">{t.asks({ term, translation })}</span>
        {unused.length > 0 && (
          <span class="muted">
            {t.unused({ fields: formatList(unused.map(({ name }) => name)) })}
          </span>
        )}
      </summary>
      <SideSelects {...props} />
      {others
        .filter(({ kind }) => kind !== 'text')
        .map(({ index, name }) => (
          <Select
            key={index}
            label={name}
            value={String(layout.extras[index] ?? null)}
            options={places}
            onValue={(value) => place(index, value)}
          />
        ))}
    </details>
  );
}

/** The deck, and for each type of note in it the fields that make a row. */
export function PackageOptions(props: Props): VNode {
  const { selection, choices, choose } = props;
  const { types, isSure } = selection;
  const set = (layouts: [number, Layout][]): void =>
    choose({ layouts: { ...choices.layouts, ...Object.fromEntries(layouts) } });
  return (
    <div class="stack">
      <DeckSelect {...props} />
      <div class={isSure ? undefined : 'import-question'}>
        {!isSure && <p role="alert">{t.question}</p>}
        <div>
          {types.map((info) => (
            <TypeOptions
              key={info.type.id}
              info={info}
              columns={choices.columns ?? [0, 1]}
              change={(layout) => set([[info.type.id, layout]])}
            />
          ))}
        </div>
        {!isSure && (
          <Button
            variant="brand"
            icon="check"
            onClick={() => set(types.map(({ type, layout }) => [type.id, layout]))}
          >
            {common.looksRight}
          </Button>
        )}
      </div>
    </div>
  );
}
