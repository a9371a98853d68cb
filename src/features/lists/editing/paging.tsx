import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui';
import { t } from './messages';

interface Paging<T> {
  shown: T[];
  /** The index of the first item shown. */
  offset: number;
  pager: VNode | null;
  turnTo(index: number): void;
}

/** Keeps a list of 20,000 rows as light on the page as a short one. */
export function usePaging<T>(items: readonly T[], size: number): Paging<T> {
  const [wanted, turnTo] = useState(0);
  const offset = Math.floor(Math.max(0, Math.min(wanted, items.length - 1)) / size) * size;
  const end = Math.min(items.length, offset + size);
  const pager =
    items.length > size ? (
      <div class="lists-pager">
        <Button
          icon="back"
          label={t.previous}
          disabled={offset === 0}
          onClick={() => turnTo(offset - size)}
        />
        <span aria-live="polite">{t.range({ from: offset + 1, to: end, of: items.length })}</span>
        <Button
          icon="next"
          label={t.next}
          disabled={end === items.length}
          onClick={() => turnTo(end)}
        />
      </div>
    ) : null;
  return { shown: items.slice(offset, end), offset, pager, turnTo };
}
