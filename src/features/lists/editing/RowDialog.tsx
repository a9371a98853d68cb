import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cut } from '../../../text/characters';
import { tidy } from '../../../text/tidy';
import { Button, Modal, TextField } from '../../../ui';
import { joinRows, type Edit, type Place, type Reading } from '../../../words/import';
import { MAX_CELL_LENGTH, textsOf, withText, type ListRow } from '../../../words/list';
import { sideNames } from './side-names';
import { t } from './messages';

const SHOWN_LENGTH = 24;

export interface OpenRow {
  place: Place;
  row: ListRow;
}

/** A package has notes where other files have lines. */
export const wordsFor = (place?: Place): typeof t.ofNotes => (place?.isNote ? t.ofNotes : t);

interface Props extends OpenRow {
  reading: Reading;
  edit(edits: Record<string, Edit>): void;
  close(): void;
}

/** Retypes one row of a preview, joins it to a neighbour, or leaves it out. */
export function RowDialog({ place, row, reading, edit, close }: Props): VNode {
  const [cells, setCells] = useState<string[]>(textsOf(row));
  const [term = '', translation = '', ...wrong] = cells.map(tidy);
  const isTooLong = (cell: string): boolean => tidy(cell).length > MAX_CELL_LENGTH;
  const sides = [withText(row[0], term), withText(row[1], translation)] as const;
  const isWhole = !!sides[0] && !!translation && !cells.some(isTooLong);
  const loneLines = place.lines && place.lines.length > 1 ? place.lines : [];
  const finish = (edits: Record<string, Edit>): void => {
    edit(edits);
    close();
  };
  const apply = (): void =>
    void (
      isWhole &&
      finish({ [place.id]: [...sides, ...wrong.filter((text) => text && text !== translation)] })
    );
  return (
    <Modal title={wordsFor(place).editLine({ line: place.line })} onClose={close}>
      {place.text && (
        <p class="muted">
          {t.written}:<bdi class="clear-type import-written">{place.text}</bdi>
        </p>
      )}
      {cells.map((cell, index) => (
        <TextField
          key={index}
          label={sideNames(reading)[index] ?? t.wrongAnswerColumn({ number: index - 1 })}
          clear
          autocapitalize="off"
          value={cell}
          error={isTooLong(cell) ? t.reasons['too-long']({ maxCellLength: MAX_CELL_LENGTH }) : null}
          onValue={(value) => setCells(cells.with(index, value))}
          onEnter={apply}
        />
      ))}
      <div class="lists-actions">
        <Button variant="primary" icon="check" disabled={!isWhole} onClick={apply}>
          {t.apply}
        </Button>
        {reading.places.some(({ id }) => id === place.id) && (
          <Button icon="minus" onClick={() => finish({ [place.id]: 'removed' })}>
            {t.leaveOut}
          </Button>
        )}
        {loneLines.map(({ id, text }) => (
          <Button key={id} icon="minus" onClick={() => finish({ [id!]: 'removed' })}>
            {t.leaveOutLine({
              text: text.length > SHOWN_LENGTH ? `${cut(text, SHOWN_LENGTH)}…` : text,
            })}
          </Button>
        ))}
        {(['above', 'below'] as const).map((side) => {
          const edits = joinRows(reading, place, `${term} ${translation}`, side);
          return (
            edits && (
              <Button
                key={side}
                icon={side === 'above' ? 'up' : 'down'}
                onClick={() => finish(edits)}
              >
                {side === 'above' ? t.joinAbove : t.joinBelow}
              </Button>
            )
          );
        })}
      </div>
    </Modal>
  );
}
