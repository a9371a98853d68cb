import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Picture } from '../../pixels/picture';
import { changeDraft, readDraft } from './drafts';

const DRAFT_EVERY_MS = 500;

/**
 * A picture that survives a reload and a close, for as long as `key` stays the same. The key is
 * given back for the editor's `draft`, which keeps the tools and the undo steps beside it.
 */
export function useKeptPicture(
  key: string,
  fallback: Picture,
): [picture: Picture, change: (next: Picture) => void, draft: string] {
  const [picture, setPicture] = useState(() => {
    const kept = readDraft(key)?.picture;
    return kept?.length === fallback.length ? kept : fallback;
  });
  const change = (next: Picture): void => {
    changeDraft(key, { picture: next });
    setPicture(next);
  };
  return [picture, change, key];
}

/**
 * Keeps a line that is being typed across a reload. A match has one at a time, which lasts as long as its
 * `moment`, so that its many lines do not push other games' pictures out of the drafts.
 */
export function useKeptText(
  matchId: string,
  moment: number,
): [text: string, change: (next: string) => void] {
  const key = `${matchId}:line`;
  const [kept, setKept] = useState(() => readDraft(key) ?? readDraft(`${matchId}:${moment}`));
  const change = (text: string): void => {
    changeDraft(key, { text, moment });
    setKept({ key, text, moment });
  };
  return [(kept?.moment ?? moment) === moment ? (kept?.text ?? '') : '', change];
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
