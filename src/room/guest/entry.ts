import * as v from 'valibot';
import type { JoinFailure } from '../api';
import { Channel, SMALL_MESSAGE_BYTES } from '../channel';
import { DoorReplySchema, PROTOCOL, type Challenge } from '../messages';
import type { Cancel, Platform } from '../platform';
import { derive, labelOf, randomHex } from '../secrets';

const HANDSHAKE_MS = 12_000;

export interface EntryListener {
  /** `proven`: the host has shown that it already holds our credential. */
  challenged(challenge: Challenge, proven: boolean): void;
  welcomed(seat: number): void;
  failed(failure: JoinFailure): void;
}

/**
 * Says hello to whoever is at the other end, which gives away nothing but a label. Returns a function
 * that gives up and closes the channel; after `welcomed` it does nothing.
 */
export function greet(
  platform: Platform,
  channel: Channel,
  credential: string,
  listener: EntryListener,
): Cancel {
  const nonce = randomHex(platform);
  let step: 'hello' | 'enter' | 'over' = 'hello';
  const giveUp = (): void => {
    if (step === 'over') return;
    step = 'over';
    stopDeadline();
    channel.close();
  };
  const fail = (failure: JoinFailure): void => {
    if (step === 'over') return;
    giveUp();
    listener.failed(failure);
  };
  const stopDeadline = platform.clock.after(HANDSHAKE_MS, () => fail('unreachable'));

  const modes = Object.fromEntries(platform.modes.map(({ id, version }) => [id, version]));
  const hello = { t: 'hello', protocol: PROTOCOL, modes, label: labelOf(credential), nonce };
  channel.maxBytes = SMALL_MESSAGE_BYTES;
  channel.send(hello);
  channel.handle({
    json(reply) {
      if (!v.is(DoorReplySchema, reply)) return;
      if (reply.t === 'bye') fail(reply.reason);
      else if (reply.t === 'challenge' && step === 'hello') {
        step = 'enter';
        const expected = derive(credential, 'host', nonce, reply.roomId, reply.epoch);
        listener.challenged(reply, reply.proof === expected);
      } else if (reply.t === 'welcome' && step === 'enter') {
        step = 'over';
        stopDeadline();
        listener.welcomed(reply.seat);
      }
    },
    closed: () => fail('unreachable'),
  });
  return giveUp;
}

/** For a host: the epoch of another host of its room that answers the code, if one does. */
export async function peek(
  platform: Platform,
  room: { code: string; key: string },
): Promise<number | null> {
  const link = await platform.network.dial(room.code);
  if (typeof link === 'string') return null;
  const channel = new Channel(link, platform.clock);
  const epoch = await new Promise<number | null>((resolve) => {
    greet(platform, channel, room.key, {
      challenged: (challenge, proven) => resolve(proven ? challenge.epoch : null),
      welcomed: () => resolve(null),
      failed: () => resolve(null),
    });
  });
  channel.close();
  return epoch;
}
