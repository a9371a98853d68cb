import type { VNode } from 'preact';
import { Button } from '../../../ui';
import { writtenIn } from '../../../ui/words/languages';
import {
  textsOf,
  MAX_CELL_LENGTH,
  MAX_WRONG_ANSWERS,
  type ListLanguages,
  type ListRow,
} from '../../../words/list';
import { t } from './messages';

interface Props {
  row: ListRow;
  /** From 1. */
  number: number;
  languages: ListLanguages;
  onChange(row: ListRow): void;
  onRemove(): void;
}

/** Every cell grows with its text, so that nothing is cut off. */
export function RowEditor({ row, number, languages, onChange, onRemove }: Props): VNode {
  const placeholders = [t.term, t.translation];
  return (
    <li class="list-row">
      <div class="list-row-cells">
        {textsOf(row).map((text, place) => (
          <div key={place} class="list-cell clear-type" data-text={text} data-wrong={place > 1}>
            <textarea
              class="input"
              rows={1}
              aria-label={
                place > 1
                  ? t.wrongAnswer({ place: place - 1, row: number })
                  : `${placeholders[place]} ${number}`
              }
              placeholder={placeholders[place] ?? t.wrongPlaceholder}
              {...writtenIn(languages[place === 0 ? 0 : 1], text)}
              autocapitalize="off"
              spellcheck={false}
              maxLength={MAX_CELL_LENGTH}
              value={text}
              onInput={(event) => onChange(row.with(place, event.currentTarget.value) as ListRow)}
            />
          </div>
        ))}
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
