import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../atoms/Button';

const FIRST_SHOWN = 20;

/** The first of many, and the button that shows the rest. */
export function useFirst<T>(
  all: T[],
  showAll: (of: { count: number }) => string,
): [T[], VNode | false] {
  const [isWhole, setWhole] = useState(false);
  return [
    isWhole ? all : all.slice(0, FIRST_SHOWN),
    !isWhole && all.length > FIRST_SHOWN && (
      <Button variant="ghost" icon="down" onClick={() => setWhole(true)}>
        {showAll({ count: all.length })}
      </Button>
    ),
  ];
}
