import { rootOf } from '../model/branch';
import type { HostReport } from '../protocol/messages';
import { compareTerms } from '../protocol/term';

/** Running times are compared across a link. With these margins, at least one of two hosts gives way. */
const LEAD_TO_WIN_MS = 1000;
const LEAD_TO_STAY_MS = 3000;

/** Whether a host should step down for another host of its room. */
export function givesWay(own: HostReport, rival: HostReport): boolean {
  const [mine, theirs] = [own.pledge, rival.pledge];
  if (mine.term.branch === theirs.term.branch) {
    // Only one can really have the majority, and the other will soon notice.
    if (own.runningMs !== null) return false;
    const lead = compareTerms(theirs.term, mine.term) || theirs.epoch - mine.epoch;
    return rival.runningMs !== null || lead > 0;
  }
  if (own.runningMs === null || rival.runningMs === null) return rival.runningMs !== null;
  // An original or sound room stays whatever a rival claims, so that no guest can take it.
  if (rootOf(mine.term.branch) !== rootOf(theirs.term.branch)) {
    if (own.isOriginal || rival.isOriginal) return !own.isOriginal;
  } else if (own.isSound || rival.isSound) return !own.isSound;
  else if (own.hasPlayed !== rival.hasPlayed) return rival.hasPlayed;
  if (rival.hears !== own.hears) return rival.hears > own.hears;
  const leadMs = rival.runningMs - own.runningMs;
  return mine.term.branch < theirs.term.branch
    ? leadMs > LEAD_TO_WIN_MS
    : leadMs > -LEAD_TO_STAY_MS;
}
