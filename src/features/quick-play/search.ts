import type { SettingValues } from '../../engine';
import { createRoom, joinRoom, lacksBroker } from '../../room';
import type { Ending, Platform, Profile, Session } from '../../room';
import type { BrokerFailure } from '../../room/platform/link';
import { publicCode } from './codes';

const MAX_PUBLIC_ROOMS = 30;
/** How often to go back to a code whose host vanished between our two questions. */
const TRIES_PER_CODE = 3;

/** Stands in for a mode's id in the rooms that vote on their games. */
export const ANY_GAME = 'any';
/** What such a room plays until someone votes. It is good for two, and for a crowd. */
const FIRST_GAME = 'pixel-guesser';

export type SearchFailure = BrokerFailure | 'all-busy';

export interface Search {
  profile: Profile;
  mode: string;
  /** For a room that this device opens. */
  carriedSettings?: SettingValues;
  /** Looks no further than this room. */
  upTo?: number;
  /** Ends the search at the next step, and gives up any seat that it has found. */
  signal?: { aborted: boolean };
}

/** The session once it is in, or else its first failure. */
function firstOutcome(session: Session): Promise<Session | Ending> {
  return new Promise((resolve) => {
    const unsubscribe = session.subscribe(({ status }) => {
      const failure =
        status.is === 'out' ? status.reason : status.is === 'joining' && status.failure;
      if (failure === null) return;
      unsubscribe();
      if (failure) void session.suspend();
      resolve(failure || session);
    });
  });
}

async function hostOrJoin(
  platform: Platform,
  search: Search,
  code: string,
): Promise<Session | Ending> {
  const { profile, carriedSettings } = search;
  const hasBallot = search.mode === ANY_GAME;
  const mode = hasBallot ? FIRST_GAME : search.mode;
  const room = { profile, mode, carriedSettings, publicCode: code, hasBallot };
  for (let tries = 1; ; tries++) {
    const hosting = await firstOutcome(createRoom(platform, room));
    if (hosting !== 'code-taken' || search.signal?.aborted) return hosting;
    const joining = await firstOutcome(joinRoom(platform, { profile, code, fresh: true }));
    if (joining !== 'no-room' || tries === TRIES_PER_CODE) return joining;
  }
}

/**
 * Everyone walks the same well-known codes in the same order. Each code is given to one
 * device, which hosts; the others join it, or move on if it cannot take them.
 */
export async function findPublicRoom(
  platform: Platform,
  search: Search,
): Promise<Session | SearchFailure> {
  const { mode, upTo = MAX_PUBLIC_ROOMS, signal } = search;
  for (let number = 1; number <= upTo && !signal?.aborted; number++) {
    const outcome = await hostOrJoin(platform, search, publicCode(mode, number));
    if (lacksBroker(outcome)) return outcome;
    if (typeof outcome === 'string') continue;
    if (!signal?.aborted) return outcome;
    await outcome.leave();
  }
  return 'all-busy';
}
