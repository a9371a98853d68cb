import type { Takeover } from '../failover/candidate';
import type { DeviceId } from '../model/room';
import type { Rejection } from '../protocol/messages';
import { CARRY_ON_MS, COUNTDOWN_MS, SILENCE_MS } from '../protocol/timing';

/** How long a host that has begun, reloaded or woken waits for its guests. */
const GATHER_MS = 3500;
/** How long a host that is leaving waits for a guest to have the whole room. */
const LEAVING_MS = 8000;

export type HostState =
  /** Waits for its majority, and a little for the rest of `awaited`. */
  | { is: 'recovering'; since: number; awaited: readonly DeviceId[]; countdownMs: number }
  /** Acknowledges nothing: another device may be hosting, or a reload would lose it. */
  | { is: 'doubting'; since: number; cause: 'looking' | 'unsaved' }
  | { is: 'resuming'; at: number }
  | { is: 'running' }
  | { is: 'leaving'; until: number }
  /** Without a `farewell` for its own player, this device stays in the room as a guest. */
  | { is: 'stopped'; farewell: Rejection | null };

export interface Circumstances {
  now: number;
  heard: ReadonlySet<DeviceId>;
  hasMajority: boolean;
  canSave: boolean;
  hasMatch: boolean;
  /** No match is at stake, and no other device has taken the code: there is nobody to wait for. */
  isUndisputed: boolean;
  /** The host's own player has left, or was removed. */
  hasLeft: boolean;
}

/**
 * After a reload or a sleep the guests are on their way, and play goes on as soon as they are back,
 * unless it `needsCountdown`.
 */
export function firstState(
  cause: Takeover['cause'],
  present: readonly DeviceId[],
  now: number,
  needsCountdown: boolean,
): HostState {
  const awaited = cause === 'reload' ? present : [];
  const isAtOnce = (cause === 'reload' || cause === 'new') && !needsCountdown;
  const countdownMs = isAtOnce ? 0 : COUNTDOWN_MS / (cause === 'handover' ? 2 : 1);
  return { is: 'recovering', since: now, awaited, countdownMs };
}

export function nextState(state: HostState, circumstances: Circumstances): HostState {
  const { now, heard, hasMajority, canSave, hasMatch, hasLeft } = circumstances;
  if (state.is === 'leaving' || state.is === 'stopped') return state;
  if (hasLeft) return { is: 'leaving', until: now + LEAVING_MS };

  const cause = canSave ? (hasMajority ? null : 'looking') : 'unsaved';
  const resume = (countdownMs: number): HostState =>
    hasMatch && countdownMs > 0 ? { is: 'resuming', at: now + countdownMs } : { is: 'running' };
  switch (state.is) {
    case 'recovering': {
      const isOver = circumstances.isUndisputed || now - state.since >= GATHER_MS;
      if (cause) return isOver ? { is: 'doubting', since: state.since, cause } : state;
      const areAllBack = state.awaited.every((device) => heard.has(device));
      return isOver || areAllBack ? resume(state.countdownMs) : state;
    }
    case 'doubting':
      if (!cause) return resume(COUNTDOWN_MS);
      return cause === state.cause ? state : { ...state, cause };
    default:
      if (cause) return { is: 'doubting', since: now, cause };
      return state.is === 'resuming' && (now >= state.at || !hasMatch) ? { is: 'running' } : state;
  }
}

/** Whether the host speaks for the room. */
export const isInCharge = ({ is }: HostState): boolean => is === 'running' || is === 'resuming';

/** Doubt about the guests begins only after a silence. For storage there is little to wait for. */
export function mayCarryOn(state: HostState, now: number): boolean {
  if (state.is !== 'doubting') return false;
  return now - state.since >= (state.cause === 'unsaved' ? SILENCE_MS : CARRY_ON_MS - SILENCE_MS);
}
