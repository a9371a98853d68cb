import type { Config } from '../../../net';
import type { Findings } from '../../../net/check';
import type { t } from './messages';

type Advice = keyof typeof t.advice;

const SLOW_MS = 300;

/** The one thing most worth saying. No device can find out alone whether others can reach it. */
export function advise(problem: Config['problem'], findings: Findings): Advice | 'no-webrtc' {
  const { broker, socketRelay, local, stun, relay, roundTrip } = findings;
  if (problem) return problem.is;
  if (typeof socketRelay === 'number') {
    if (socketRelay > SLOW_MS) return 'slow';
    if (!globalThis.RTCPeerConnection) return 'relayOnly';
    return roundTrip === null || stun === 'silent' ? 'relayed' : 'perfect';
  }
  const hasNoOtherWay = broker === 'none' || broker === 'no-webrtc';
  if (socketRelay === 'silent' && hasNoOtherWay) return 'serverSilent';
  if (!globalThis.RTCPeerConnection) return 'no-webrtc';
  if (local === 'missing' && relay !== 'works') return 'noRoute';
  if (typeof broker !== 'number') return 'noBroker';
  if (relay === 'no-login') return 'noLogin';
  if (relay === 'silent') return 'relaySilent';
  if (roundTrip === null) return 'noLink';
  if (roundTrip > SLOW_MS) return 'slow';
  if (relay === 'works') return 'perfect';
  if (socketRelay === 'silent') return 'relaySilent';
  return stun === 'works' ? 'noRelay' : stun === 'silent' ? 'blocked' : 'localOnly';
}
