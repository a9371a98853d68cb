import type { VNode } from 'preact';
import { cut, lengthOf } from '../../../text/characters';
import { Select, Toggle, labelled } from '../../../ui';
import type { Pupil } from '../shelves/classes';
import type { Entry, RosterChoices, RosterReading } from '../../../words/roster/read';
import { shortRoster } from '../pupils/pupils';
import { t } from './messages';

const MOST_ROWS_SHOWN = 200;
const LONGEST_LABEL = 24;
const LONGEST_TEXT = 80;
const NO_COLUMN = 'none';

const shortened = (text: string, length: number): string =>
  lengthOf(text) > length ? `${cut(text, length)}…` : text;

export interface PreviewRow {
  entry: Entry;
  /** Who it becomes, unless it is left out. */
  pupil: Pupil | undefined;
}

interface ChoicesProps {
  reading: RosterReading;
  choose(change: RosterChoices): void;
}

export function ColumnChoices({ reading: { columns, used }, choose }: ChoicesProps): VNode {
  const { first, last } = used.columns;
  const options = columns.map(({ index, label }) => ({
    value: String(index),
    label: `${index + 1}: ${shortened(label, LONGEST_LABEL)}`,
  }));
  // Picking the other one's column swaps the two.
  const chooseFirst = (at: number): void =>
    choose({ columns: { first: at, last: at === last ? first : last } });
  const chooseLast = (at: number | null): void =>
    choose({
      columns:
        at === first
          ? { first: last ?? first, last: last === null ? null : at }
          : { first, last: at },
    });
  return (
    <>
      {columns.length > 1 && (
        <>
          <Select
            label={last === null ? t.wholeColumn : t.firstColumn}
            value={String(first)}
            options={options}
            onValue={(value) => chooseFirst(Number(value))}
          />
          <Select
            label={t.lastColumn}
            value={String(last ?? NO_COLUMN)}
            options={[{ value: NO_COLUMN, label: t.noColumn }, ...options]}
            onValue={(value) => chooseLast(value === NO_COLUMN ? null : Number(value))}
          />
        </>
      )}
      {used.isSurnameFirst !== undefined && (
        <Toggle
          label={t.surnameFirst}
          checked={used.isSurnameFirst}
          onValue={(isSurnameFirst) => choose({ isSurnameFirst })}
        />
      )}
    </>
  );
}

interface TableProps {
  rows: PreviewRow[];
  /** The class's other pupils, whose names decide which initials are needed. */
  others: readonly Pupil[];
  onTick(entry: Entry, isPupil: boolean): void;
}

export function RosterPreview({ rows, others, onTick }: TableProps): VNode {
  const all = [...others, ...rows.flatMap(({ pupil }) => pupil ?? [])];
  const short = new Map(shortRoster(all).map(({ id, name }) => [id, name]));
  return (
    <div class="roster-preview" role="group" aria-label={t.preview} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.youSee}</th>
            <th scope="col">{t.pupilsSee}</th>
            <th scope="col" class="roster-tick">
              <span class="sr-only">{t.isPupil}</span>
            </th>
          </tr>
        </thead>
        <tbody class="clear-type">
          {rows.slice(0, MOST_ROWS_SHOWN).map(({ entry, pupil }, at) => (
            <tr key={at}>
              {pupil && <td dir="auto">{pupil.name}</td>}
              {pupil && <td dir="auto">{short.get(pupil.id)}</td>}
              {!pupil && (
                <td colSpan={2} class="muted">
                  {t.leftOut}: <bdi>{shortened(entry.text, LONGEST_TEXT)}</bdi>
                </td>
              )}
              <td class="roster-tick">
                {entry.name && (
                  <label>
                    <input
                      type="checkbox"
                      aria-label={labelled(
                        t.isPupil,
                        pupil?.name ?? shortened(entry.text, LONGEST_LABEL),
                      )}
                      checked={!!pupil}
                      onChange={(event) => onTick(entry, event.currentTarget.checked)}
                    />
                  </label>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
