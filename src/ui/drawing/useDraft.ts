import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PICTURE_PATTERN, type Picture } from '../../pixels/picture';
import { preference } from '../preferences';

const DRAFT_EVERY_MS = 500;

/** `<key> <picture>`. Written at once, since a reload gives no time for a database. */
const kept = preference('draft', '');

/** A picture that survives a reload, for as long as `key` stays the same. */
export function useKeptPicture(key: string, fallback: Picture): [Picture, (next: Picture) => void] {
  const [picture, setPicture] = useState(() => {
    const stored = kept.peek().replace(`${key} `, '');
    return PICTURE_PATTERN.test(stored) ? stored : fallback;
  });
  const change = (next: Picture): void => {
    kept.value = `${key} ${next}`;
    setPicture(next);
  };
  return [picture, change];
}

/** While `active`, sends the picture whenever it has changed, but not more than twice a second. */
export function useDrafts(
  picture: Picture,
  known: Picture,
  active: boolean,
  send: (picture: Picture) => unknown,
): void {
  const last = useRef({ picture: known, at: -Infinity });
  useLayoutEffect(() => {
    if (!active || picture === last.current.picture) return;
    const waitMs = Math.max(0, last.current.at + DRAFT_EVERY_MS - performance.now());
    const timer = setTimeout(() => {
      last.current = { picture, at: performance.now() };
      send(picture);
    }, waitMs);
    return () => clearTimeout(timer);
  }, [picture, active]);
}
