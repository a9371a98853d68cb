import type { Config } from '../../net';
import type { Findings } from '../../net/check';
import type { Advice } from './strings';

const SLOW_MS = 300;

/** The one thing most worth saying. */
export function advise(problem: Config['problem'], findings: Findings): Advice | 'no-webrtc' {
  const { broker, local, stun, relay, roundTrip } = findings;
  if (broker === 'no-webrtc') return broker;
  if (problem) return problem.is;
  if (local === 'missing' && relay !== 'works') return 'noRoute';
  if (typeof broker !== 'number') return 'noBroker';
  if (relay === 'no-login') return 'noLogin';
  if (relay === 'silent') return 'relaySilent';
  if (roundTrip === null) return 'noLink';
  if (roundTrip > SLOW_MS) return 'slow';
  if (relay === 'works') return 'perfect';
  return stun === 'works' ? 'noRelay' : 'localOnly';
}
