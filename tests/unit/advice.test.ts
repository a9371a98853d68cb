import { afterEach, expect, test, vi } from 'vitest';
import { advise } from '../../src/app/settings/connection/advice';
import { needsVideo } from '../../src/shell/frame/wake-lock';

afterEach(() => void vi.unstubAllGlobals());

const WELL = {
  broker: 20,
  socketRelay: 'none',
  local: 'hidden',
  stun: 'works',
  relay: 'none',
  roundTrip: 2,
};
const NO_WEBRTC = { broker: 'no-webrtc', local: 'missing', stun: 'silent', roundTrip: null };

test.each([
  [{}, 'noRelay'],
  [{ stun: 'silent' }, 'blocked'],
  [{ stun: 'none' }, 'localOnly'],
  [{ socketRelay: 9 }, 'perfect'],
  [{ socketRelay: 9, broker: 'none', stun: 'none' }, 'perfect'],
  [{ socketRelay: 9, stun: 'silent' }, 'relayed'],
  [{ socketRelay: 900 }, 'slow'],
  [{ socketRelay: 'silent' }, 'relaySilent'],
  [{ socketRelay: 'silent', broker: 'none' }, 'serverSilent'],
  [{ socketRelay: 'silent', broker: 'broker-down' }, 'noBroker'],
  [NO_WEBRTC, 'no-webrtc'],
  [{ ...NO_WEBRTC, socketRelay: 9 }, 'relayOnly'],
  [{ ...NO_WEBRTC, socketRelay: 'silent' }, 'serverSilent'],
])('the connection check, with %j, says %s', (changes, advice) => {
  vi.stubGlobal('RTCPeerConnection', changes.broker !== 'no-webrtc');
  expect(advise(null, { ...WELL, ...changes })).toBe(advice);
});

const iPhone = (version) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15`;
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';

test.each([
  ['installed on iOS 16.4', { userAgent: iPhone('16_4') }, true],
  ['installed on iOS 18.3', { userAgent: iPhone('18_3_2') }, true],
  ['installed on iOS 18.4', { userAgent: iPhone('18_4') }, false],
  ['installed on an iPad that names no version', { userAgent: MAC }, true],
  ['installed on a new iPad', { userAgent: `${MAC} Version/26.0` }, false],
  ['installed on a Mac', { userAgent: MAC, maxTouchPoints: 0 }, false],
  ['in Safari', { standalone: false }, false],
  ['in Safari over plain http', { standalone: false, wakeLock: undefined }, true],
  ['on Android over plain http', { standalone: undefined, wakeLock: undefined }, false],
])('whether a video keeps the screen on, %s', (_where, changes, isNeeded) => {
  const device = { userAgent: iPhone('17_5'), standalone: true, maxTouchPoints: 5, wakeLock: {} };
  expect(needsVideo({ ...device, ...changes })).toBe(isNeeded);
});
