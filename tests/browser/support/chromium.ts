import { findChromium, findHeadlessShell } from '../../../scripts/browsers.js';

export function chromiumOptions(...args: string[]) {
  // Outside the private network, multicast may be blocked or reach other people's devices.
  const plainAddresses = '--disable-features=WebRtcHideLocalIpsWithMdns';
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      ...(process.env.PRIVATE_NETWORK ? [] : [plainAddresses]),
      ...args,
    ],
  };
}

/** For tests that need nothing of the browser around the page. */
export function quickChromiumOptions() {
  return { ...chromiumOptions(), executablePath: findHeadlessShell() ?? findChromium() };
}
