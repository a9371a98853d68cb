import { findChromium } from '../../../scripts/browsers.js';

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
