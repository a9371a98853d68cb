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
    // What stood beside a field does not belong to the one that takes its place.
    const joined = Object.entries(layout.joined ?? {}).map(([index, at]) => {
      const now = at === null || isGap ? -1 : next.indexOf(sides[at]);
      return [index, now < 0 ? null : now];
    });
    change({
      ...layout,
      sides: isGap ? [field, field] : (next as Layout['sides']),
      joined: Object.fromEntries(joined) as Layout['joined'],
    });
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
  const { extras, joined = {} } = layout;
  const sideOf = (index: number): Side | null => extras[index] ?? joined[index] ?? null;
  const unused = others.filter(({ index }) => sideOf(index) === null);
  const namesAt = (side: number): string =>
    fields
      .filter((one) =>
        others.includes(one) ? joined[one.index] === side : one.index === layout.sides[side],
      )
      .sort((a, b) => a.rank - b.rank)
      .map(({ name }) => name)
      .join(' + ');
  const [term = '', translation = ''] = columns.map((side) =>
    side === 1 && layout.sides[0] === layout.sides[1] ? t.gap : namesAt(side),
  );
  const places = [
    { value: String(columns[0]), label: t.withTerm },
    { value: String(columns[1]), label: t.withTranslation },
    { value: 'null', label: t.leftOut },
  ];
  function place(index: number, value: string): void {
    const key = index in joined ? 'joined' : 'extras';
    change({ ...layout, [key]: { ...layout[key], [index]: JSON.parse(value) as Side | null } });
  }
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
        .filter(({ kind, index }) => kind !== 'text' || index in joined)
        .map(({ index, name }) => (
          <Select
            key={index}
            label={name}
            value={String(sideOf(index))}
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
