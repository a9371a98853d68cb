import type { DialFailure } from '../platform/link';
import type { Rejection } from '../protocol/messages';

/**
 * `stranger`: the code is answered by someone who cannot prove to be the room we were in.
 * `paused`: its match stands still, and it lets nobody in until that goes on.
 */
export type JoinFailure = DialFailure | Rejection | 'stranger' | 'paused';
export type Ending = JoinFailure | 'left' | 'code-taken';

export type Status =
  /**
   * Not in the room yet. `failure` is the latest attempt's. A newcomer tries for two minutes;
   * someone who `isReturning` to a room they were in never stops.
   */
  | { is: 'joining'; failure: JoinFailure | null; isReturning: boolean }
  | { is: 'in' }
  /** The host is silent. The last views stay, requests wait, and attempts never stop. */
  | { is: 'reconnecting'; failure: JoinFailure | null }
  /** Final. Open a new session to try again. */
  | { is: 'out'; reason: Ending };

/** What "Carry on here" would do with a running match. */
export type CarryOn = 'keeps-match' | 'ends-match';

/** What a device may have lost: moves, since someone `carried-on` or the room was `split`, or its seat. */
export type Loss = 'carried-on' | 'split' | 'displaced';
