import type { VNode } from 'preact';
import { CellPicture } from '../../../kit/media/ui';
import { Button, Icon } from '../../../ui';
import { writtenIn } from '../../../ui/words/languages';
import {
  cellOf,
  MAX_CELL_LENGTH,
  MAX_WRONG_ANSWERS,
  mediaOf,
  textOf,
  type Cell,
  type ListLanguages,
  type ListRow,
} from '../../../words/list';
import { takingFiles } from './media/brought-file';
import { t } from './messages';

interface Props {
  row: ListRow;
  /** From 1. */
  number: number;
  languages: ListLanguages;
  /** A side that has a picture or a recording shows its button in any case. */
  offersMedia: boolean;
  onChange(row: ListRow): void;
  onMedia(side: 0 | 1, brought?: File): void;
  onRemove(): void;
}

function MediaButton({
  cell,
  side,
  number,
  open,
}: {
  cell: Cell;
  side: number;
  number: number;
  open(): void;
}): VNode {
  const { picture, sound } = mediaOf(cell);
  const has = picture && sound ? 'both' : picture ? 'picture' : sound ? 'sound' : 'none';
  return (
    <Button
      variant="ghost"
      class="list-media"
      data-has={has}
      label={t.mediaOf({ has, isTerm: side === 0, row: number })}
      onClick={open}
    >
      {picture && <CellPicture picture={picture} />}
      {has !== 'picture' && <Icon name={sound ? 'sound' : 'picture'} />}
    </Button>
  );
}

/** Every cell grows with its text, so that nothing is cut off. */
export function RowEditor({
  row,
  number,
  languages,
  offersMedia,
  onChange,
  onMedia,
  onRemove,
}: Props): VNode {
  const placeholders = [t.term, t.translation];
  return (
    <li class="list-row">
      <div class="list-row-cells">
        {row.map((cell, place) => {
          const [text, side, isWrong] = [textOf(cell), place === 0 ? 0 : 1, place > 1] as const;
          return (
            <div key={place} class="list-side" data-wrong={isWrong}>
              <div class="list-cell clear-type" data-text={text}>
                <textarea
                  class="input"
                  rows={1}
                  aria-label={
                    isWrong
                      ? t.wrongAnswer({ place: place - 1, row: number })
                      : `${placeholders[place]} ${number}`
                  }
                  placeholder={placeholders[place] ?? t.wrongPlaceholder}
                  {...writtenIn(languages[side], text)}
                  {...takingFiles((file) => isWrong || onMedia(side, file))}
                  autocapitalize="off"
                  spellcheck={false}
                  maxLength={MAX_CELL_LENGTH}
                  value={text}
                  onInput={({ currentTarget: { value } }) =>
                    onChange(row.with(place, cellOf(value, mediaOf(cell))) as ListRow)
                  }
                />
              </div>
              {!isWrong && (offersMedia || cell !== text) && (
                <MediaButton cell={cell} side={side} number={number} open={() => onMedia(side)} />
              )}
            </div>
          );
        })}
      </div>
      <div class="list-row-tools">
        <Button variant="ghost" icon="trash" label={t.removeRow({ number })} onClick={onRemove} />
        <Button
          variant="ghost"
          icon="plus"
          label={t.addWrong({ row: number })}
          disabled={row.length >= 2 + MAX_WRONG_ANSWERS}
          onClick={() => onChange([...row, ''])}
        />
      </div>
    </li>
  );
}
