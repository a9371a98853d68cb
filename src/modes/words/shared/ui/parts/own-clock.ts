// A screen's part of extra time.
import { useLayoutEffect } from 'preact/hooks';
import { hush } from '../../../../../ui/base/sound';
import { useStepsLeft } from '../../../../../ui/base/time';
import type { Props } from './contract';

/** Whether this screen's time is up while the question stays open for someone else. */
export const useTimeUp = ({ view, now }: Props): boolean =>
  useStepsLeft(view.endsAt, now, Number.MAX_SAFE_INTEGER) === 0 && view.hasOwnClocks;

/** Silences every phone while own clocks run, since a late tick or click would tell the class whose it is. */
export function useHush({ view, tv }: Props): void {
  const isHushed = view.hasOwnClocks && !tv;
  useLayoutEffect(() => (isHushed ? hush() : undefined), [isHushed]);
}
