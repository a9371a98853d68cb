import type { Registration, RegistrationListener } from '../room/platform/link';
import { Arrivals } from './calls/arrivals';
import { claimAtAll } from './claim';
import type { Services } from './services';

/** Claims the code at the broker and at the socket relay. Null if neither answers. */
export async function register(
  { atBroker, atRelay }: Services,
  code: string,
  token: string,
  listener: RegistrationListener,
): Promise<Registration | 'taken' | null> {
  const arrivals = new Arrivals(listener);
  const heard = arrivals.heard.bind(arrivals);
  const link = arrivals.direct.bind(arrivals);
  const call = arrivals.relayed.bind(arrivals);
  const claim = await claimAtAll(
    [
      (lost) => atBroker((broker, at) => broker.register(at, code, token, { heard, link, lost })),
      (lost) => atRelay((relay, at) => relay.register(at, code, token, { call, lost })),
    ],
    () => listener.lost(),
  );
  if (!claim || claim === 'taken') {
    arrivals.close();
    return claim;
  }
  return {
    holds: claim.holds,
    close() {
      arrivals.close();
      claim.close();
    },
  };
}
