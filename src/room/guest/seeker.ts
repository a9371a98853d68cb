import type { SeatId } from '../../engine';
import type { JoinFailure, Profile } from '../api';
import { Channel, Kind } from '../channel';
import type { Challenge, Enter } from '../messages';
import type { Cancel, Platform, Ticket } from '../platform';
import { hash, randomHex } from '../secrets';
import { greet } from './entry';
import type { SealedSnapshot } from './heir';

/** With nothing newer in sight for this long, an earlier host is better than none. */
const ACCEPT_OLDER_AFTER_MS = 20_000;
/** A second link to the same host waits this long for the first one's welcome. */
const ENTER_PATIENCE_MS = 2000;
const RETRY_MS = 1500;
const RETRY_MS_PER_DEVICE = 40;

export interface Visitor {
  code: string;
  profile: Profile;
  password: string;
  screen: boolean;
}

export interface SeekerListener {
  welcomed(channel: Channel, seat: SeatId, ticket: Ticket): void;
  /** A `final` failure is the word of a host that we have reason to believe. */
  failed(failure: JoinFailure, final: boolean): void;
  heldSnapshot(): SealedSnapshot | null;
}

/** Finds the room's host: dials its code, tries other links, and checks whoever answers. */
export class Seeker {
  #secret: string;
  readonly #instance: string;
  readonly #attempts = new Set<Cancel>();
  #entering: { since: number; epoch: number; cancel: Cancel } | null = null;
  #seekingSince: number | null = null;
  #dialledAt = -Infinity;
  #dialling = 0;
  /** Hosts below this epoch are known to have been replaced. */
  #newestEpoch: number;

  constructor(
    private readonly platform: Platform,
    private readonly visitor: Visitor,
    private ticket: Ticket | null,
    private readonly listener: SeekerListener,
  ) {
    this.#secret = ticket?.secret ?? randomHex(platform);
    this.#instance = randomHex(platform, 8);
    this.#newestEpoch = ticket?.epoch ?? 0;
  }

  heardOf(epoch: number): void {
    this.#newestEpoch = Math.max(this.#newestEpoch, epoch);
  }

  /** Call again and again while there is no host. A big room dials less often, to spare the host. */
  seek(devices: number, atOnce = false): void {
    const now = this.platform.clock.now();
    this.#seekingSince ??= now;
    // Dials overlap only for someone with a seat: one made while offline may hang for seconds.
    const busy = this.ticket
      ? this.#entering !== null && now - this.#entering.since < ENTER_PATIENCE_MS
      : this.#dialling + this.#attempts.size > 0;
    if (busy || (!atOnce && now - this.#dialledAt < RETRY_MS + devices * RETRY_MS_PER_DEVICE))
      return;
    this.#dialledAt = now;
    this.#dialling++;
    void this.platform.network.dial(this.visitor.code).then((link) => {
      this.#dialling--;
      if (typeof link !== 'string') {
        if (this.#seekingSince === null) link.close();
        else this.try(new Channel(link, this.platform.clock));
      } else if (this.#seekingSince !== null) this.listener.failed(link, false);
    });
  }

  /** Stops dialling. Links already being tried go on, since one may lead to a newer host. */
  rest(): void {
    this.#seekingSince = null;
    this.#dialledAt = -Infinity;
  }

  stop(): void {
    this.rest();
    for (const cancel of this.#attempts) cancel();
    this.#attempts.clear();
    this.#entering = null;
  }

  /** `inPerson`: a paired link, which may well lead to a new room under an old code. */
  try(channel: Channel, inPerson = false): void {
    let believed = !this.ticket;
    let challenge: Challenge;
    const forget = (): void => {
      this.#attempts.delete(cancel);
      if (this.#entering?.cancel === cancel) this.#entering = null;
    };
    const cancel = (): void => {
      forget();
      giveUp();
    };
    this.#attempts.add(cancel);

    const giveUp = greet(this.platform, channel, hash(this.#secret), {
      challenged: (received, proven) => {
        challenge = received;
        if (inPerson && this.ticket && !proven) this.#becomeNewcomer();
        believed = proven || !this.ticket;
        if (believed && this.#shouldEnter(received.epoch))
          return this.#enter(channel, received, cancel);
        this.#attempts.delete(cancel);
        channel.close();
        if (!believed) this.listener.failed('stranger', false);
      },
      welcomed: (seat) => {
        forget();
        this.stop();
        this.#newestEpoch = challenge.epoch;
        this.ticket = { secret: this.#secret, roomId: challenge.roomId, epoch: challenge.epoch };
        this.listener.welcomed(channel, seat, this.ticket);
      },
      failed: (failure) => {
        forget();
        this.listener.failed(failure, believed && failure !== 'unreachable');
      },
    });
  }

  #becomeNewcomer(): void {
    this.ticket = null;
    this.#secret = randomHex(this.platform);
    this.#newestEpoch = 0;
  }

  #shouldEnter(epoch: number): boolean {
    const now = this.platform.clock.now();
    const entering = this.#entering;
    const seekingSince = this.#seekingSince;
    const desperate = seekingSince !== null && now - seekingSince > ACCEPT_OLDER_AFTER_MS;
    if (epoch < this.#newestEpoch && !desperate) return false;
    return !entering || epoch > entering.epoch || now - entering.since >= ENTER_PATIENCE_MS;
  }

  #enter(channel: Channel, { epoch, resumedFrom }: Challenge, cancel: Cancel): void {
    this.#entering?.cancel();
    this.#entering = { since: this.platform.clock.now(), epoch, cancel };
    const held = this.listener.heldSnapshot();
    const isNewer =
      held && epoch === this.ticket?.epoch && held.revision > (resumedFrom ?? Infinity);
    const { profile, password, screen } = this.visitor;
    const enter: Enter = {
      t: 'enter',
      secret: this.#secret,
      instance: this.#instance,
      name: profile.name,
      tag: profile.tag,
      password,
      screen,
      returnsTerm: isNewer ? held.term : null,
    };
    channel.send(enter);
    if (isNewer) channel.sendBytes(Kind.snapshot, held.bytes);
  }
}
