import { useEffect, useState } from 'preact/hooks';

/** A phone's screenful of rows or tiles. */
const AT_ONCE = 16;

/** For a long list that scrolls: its start in the frame that answers the tap, and more in each after. */
export function useGradually<Item>(items: readonly Item[]): readonly Item[] {
  const [count, setCount] = useState(AT_ONCE);
  const isWhole = count >= items.length;
  useEffect(() => void (isWhole || setCount(count + AT_ONCE)), [count, isWhole]);
  return isWhole ? items : items.slice(0, count);
}
