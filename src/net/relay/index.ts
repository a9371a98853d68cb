// Links through a socket relay. A null result means that the relay did not answer.
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Link, Registration } from '../../room/platform/link';
import { Inbox } from '../../room/platform/pipe';
import type { Call } from '../calls/arrivals';
import { CHECK_MS, DIAL_MS, REGISTER_MS } from '../calls/timing';
import { MovingLink, type Channels } from './moving';
import { RelaySocket } from './socket';

export interface RelayServer {
  url: string;
  channels: Channels;
}

/** Most of the relay's script, which a socket need not wait for. Null if it does not arrive. */
const loadingSealing = import('./sealing').catch(() => null);

/** The link's next frame, and the link from there on. Closes it if none comes in time. */
function nextFrame(link: Link): Promise<{ frame: Uint8Array; rest: Link } | null> {
  return new Promise((resolve) => {
    const inbox = new Inbox();
    const rest: Link = {
      send: (frame) => link.send(frame),
      backlog: () => link.backlog(),
      listen: (listener) => inbox.listen(listener),
      close() {
        inbox.open = false;
        link.close();
      },
    };
    let take = (frame: Uint8Array | null): void => {
      take = (later) => inbox.receive(later);
      clearTimeout(deadline);
      if (!frame) link.close();
      resolve(frame && { frame, rest });
    };
    const deadline = setTimeout(() => take(null), DIAL_MS);
    link.listen({ frame: (frame) => take(frame), closed: () => take(null) });
  });
}

/** The callee gets its link only if `stop` has not come first, so both agree on it. */
export function dial(
  { url, channels }: RelayServer,
  name: string,
  caller: string,
  stop: AbortSignal,
): Promise<Link | 'no-room' | 'unreachable' | null> {
  return new Promise((resolve) => {
    let ringing: Link | null = null;
    const socket = new RelaySocket(
      url,
      { call: name },
      {
        link: (link) => void greet((ringing = link)),
        closed(refusal) {
          if (!ringing) finish(refusal && (refusal === 'nobody' ? 'no-room' : 'unreachable'));
        },
      },
    );
    const deadline = setTimeout(giveUp, DIAL_MS);
    stop.addEventListener('abort', giveUp);

    function finish(result: Link | 'no-room' | 'unreachable' | null): void {
      clearTimeout(deadline);
      stop.removeEventListener('abort', giveUp);
      socket.release();
      resolve(result);
    }

    function giveUp(): void {
      ringing?.close();
      finish(ringing && 'unreachable');
    }

    async function greet(link: Link): Promise<void> {
      const keys = (await loadingSealing)?.newKeys('caller', name);
      if (!keys) return giveUp();
      link.send(concatBytes(keys.publicKey, utf8ToBytes(caller)));
      const reply = await nextFrame(link);
      const sealed = reply && !stop.aborted && keys.seal(reply.rest, reply.frame);
      if (!sealed) return giveUp();
      sealed.send(new Uint8Array());
      finish(new MovingLink(sealed, 'caller', channels));
    }
  });
}

async function hearCall(link: Link, name: string, channels: Channels): Promise<Call | null> {
  const [greeting, sealing] = await Promise.all([nextFrame(link), loadingSealing]);
  if (!greeting || !sealing) {
    link.close();
    return null;
  }
  const { frame, rest } = greeting;
  const { KEY_BYTES, newKeys } = sealing;
  return {
    caller: new TextDecoder().decode(frame.subarray(KEY_BYTES)),
    refuse: () => rest.close(),
    async answer() {
      const keys = newKeys('callee', name);
      const sealed = keys.seal(rest, frame.subarray(0, KEY_BYTES));
      if (sealed) rest.send(keys.publicKey);
      else rest.close();
      const chosen = sealed && (await nextFrame(sealed));
      return chosen && new MovingLink(chosen.rest, 'callee', channels);
    },
  };
}

export function register(
  { url, channels }: RelayServer,
  name: string,
  token: string,
  listener: { call(call: Call): void; lost(): void },
): Promise<Registration | 'taken' | null> {
  return new Promise((resolve) => {
    let state: 'claiming' | 'claimed' | 'over' = 'claiming';
    /** The relay answers in the order in which it was asked. */
    const asking: ((isHeld: boolean) => void)[] = [];
    const socket = new RelaySocket(
      url,
      { claim: name, token },
      {
        link: (link) => void hearCall(link, name, channels).then((c) => c && listener.call(c)),
        holds(isHeld) {
          if (state !== 'claiming') return asking.shift()?.(isHeld);
          state = 'claimed';
          clearTimeout(deadline);
          resolve({ holds, close: () => end(null) });
        },
        closed(refusal) {
          const wasClaimed = state === 'claimed';
          end(refusal === 'taken' ? refusal : null);
          if (wasClaimed) listener.lost();
        },
      },
    );
    const deadline = setTimeout(() => end(null), REGISTER_MS);

    function end(failure: 'taken' | null): void {
      state = 'over';
      clearTimeout(deadline);
      socket.release();
      resolve(failure);
    }

    async function holds(): Promise<boolean> {
      if (state !== 'claimed') return false;
      socket.askWhetherHeld();
      return new Promise((answer) => {
        asking.push(answer);
        setTimeout(answer, CHECK_MS, false);
      });
    }
  });
}
