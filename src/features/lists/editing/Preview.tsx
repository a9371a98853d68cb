import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CellView } from '../../../kit/media/ui';
import { fill, Button, language } from '../../../ui';
import type { Edit, Place, Reading } from '../../../words/import';
import { MAX_CELL_LENGTH, textsOf, type ListRow } from '../../../words/list';
import { usePaging } from './paging';
import { RowDialog, wordsFor, type OpenRow } from './RowDialog';
import { sideNames } from './side-names';
import { t } from './messages';

/** A row that the reader should know about: what it was, and what happened to it. */
interface Remark extends OpenRow {
  text: string;
  canKeep?: boolean;
}

function EditButton({ place, row, open }: OpenRow & { open(row: OpenRow): void }): VNode {
  return (
    <Button
      variant="ghost"
      size="sm"
      icon="pencil"
      label={wordsFor(place).editLine({ line: place.line })}
      onClick={() => open({ place, row })}
    />
  );
}

function WordTable({
  reading: { rows, places, languages, used },
  open,
}: {
  reading: Reading;
  open(row: OpenRow): void;
}): VNode {
  const { shown, offset, pager } = usePaging(rows, 200);
  const hasWrongAnswers = rows.some(({ length }) => length > 2);
  const names = new Intl.DisplayNames(language.value, { type: 'language' });
  return (
    <>
      <div
        class="import-scroll"
        role="group"
        aria-label={t.words({ count: rows.length })}
        tabIndex={0}
      >
        <table class={hasWrongAnswers ? 'import-table import-quiz' : 'import-table'}>
          <thead>
            <tr>
              {sideNames({ used }).map((label, side) => (
                <th scope="col">
                  {label}
                  {languages[side] && (
                    <span class="import-language"> {names.of(languages[side])}</span>
                  )}
                </th>
              ))}
              {hasWrongAnswers && (
                <th scope="col" class="import-wrong">
                  {t.wrongAnswers}
                </th>
              )}
              <th scope="col" class="import-edit">
                <span class="sr-only">{t.line}</span>
              </th>
            </tr>
          </thead>
          <tbody class="clear-type">
            {shown.map((row, index) => {
              const place = places[offset + index]!;
              return (
                <tr key={place.id} class={place.note && 'import-noted'}>
                  {[0, 1].map((side) => (
                    <td dir="auto" lang={languages[side] ?? undefined}>
                      <CellView cell={row[side]!} lang={languages[side]!} />
                    </td>
                  ))}
                  {hasWrongAnswers && (
                    <td dir="auto" class="muted import-wrong">
                      {textsOf(row)
                        .slice(2)
                        .map((wrong) => (
                          <div>{wrong}</div>
                        ))}
                    </td>
                  )}
                  <td class="import-edit">
                    <EditButton place={place} row={row} open={open} />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {pager}
    </>
  );
}

interface RemarksProps {
  title: string;
  remarks: Remark[];
  open(row: OpenRow): void;
  keep(place: Place, row: ListRow): void;
}

function Remarks({ title, remarks, open, keep }: RemarksProps): VNode | null {
  const { shown, pager } = usePaging(remarks, 10);
  if (remarks.length === 0) return null;
  return (
    <div class="stack">
      <h3>{title}</h3>
      <ul class="import-remarks">
        {shown.map(({ place, row, text, canKeep }) => (
          <li key={place.id}>
            <p>
              {wordsFor(place).aboutLine({ line: place.line, text })}
              <bdi class="clear-type muted import-written">{place.text}</bdi>
            </p>
            {canKeep && (
              <Button
                size="sm"
                aria-label={wordsFor(place).keepLine({ line: place.line })}
                onClick={() => keep(place, row)}
              >
                {t.keep}
              </Button>
            )}
            <EditButton place={place} row={row} open={open} />
          </li>
        ))}
      </ul>
      {pager}
    </div>
  );
}

interface Props {
  reading: Reading;
  edit(edits: Record<string, Edit>): void;
  /** Stands between the words and the remarks on them. */
  children: ComponentChildren;
}

/** The list's rows, then those to look at and those left out. Any of them can be edited. */
export function Preview({ reading, edit, children }: Props): VNode {
  const [opened, open] = useState<OpenRow | null>(null);
  const keep = ({ id }: Place, row: ListRow): void => edit({ [id]: row });
  const noted = reading.places.flatMap((place, index): Remark[] =>
    place.note ? [{ place, row: reading.rows[index]!, text: t.notes[place.note] }] : [],
  );
  const skipped = reading.skipped.map((place): Remark => ({
    place,
    row: place.draft,
    text: fill(t.reasons[place.reason], { maxCellLength: MAX_CELL_LENGTH }),
    canKeep: place.canKeep,
  }));
  return (
    <>
      {reading.rows.length > 0 && <WordTable reading={reading} open={open} />}
      {children}
      <Remarks title={t.noted({ count: noted.length })} remarks={noted} open={open} keep={keep} />
      <Remarks
        title={wordsFor(reading.skipped[0]).skipped({ count: skipped.length })}
        remarks={skipped}
        open={open}
        keep={keep}
      />
      {opened && <RowDialog {...opened} reading={reading} edit={edit} close={() => open(null)} />}
    </>
  );
}
