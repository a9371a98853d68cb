import * as v from 'valibot';
import type { Rejection } from '../api';
import { SMALL_MESSAGE_BYTES, type Channel } from '../channel';
import { EnterSchema, HelloSchema, PROTOCOL, VersionsSchema } from '../messages';
import type { Challenge, Enter } from '../messages';
import type { Cancel, Platform } from '../platform';
import { MAX_DEVICES } from '../protocol';
import { derive, labelOf } from '../secrets';
import { addMember, credentialFor, devicesOf, hasFreeId, type Member } from '../state';
import { Allowance } from './allowance';
import { passwordHash } from './commands';
import type { Table } from './table';

const HANDSHAKE_MS = 15_000;
/** Twice what a full room needs when everyone comes back at once. */
const MAX_HANDSHAKES = 2 * MAX_DEVICES;

/**
 * Pairing is an invitation in person, so it passes lock and password. An `inherited` channel had
 * another job before a handover, and may still carry that job's messages.
 */
export type Origin = 'dialled' | 'paired' | 'inherited' | 'local';

export interface DoorListener {
  admit(channel: Channel, member: Member, enter: Enter, isNew: boolean): void;
  resumedFrom(): number | null;
}

/** Takes links from hello to a seat, or to the reason why not. */
export class Door {
  readonly #handshakes = new Map<Channel, Cancel>();
  /** One allowance for the room, since a guesser can open any number of links. */
  readonly #wrongPasswords = new Allowance(8, 1 / 5);

  constructor(
    private readonly platform: Platform,
    private readonly table: Table,
    private readonly listener: DoorListener,
  ) {}

  receive(channel: Channel, origin: Origin): void {
    const inherited = origin === 'inherited';
    if (this.#handshakes.size >= MAX_HANDSHAKES)
      this.#dismiss(this.#handshakes.keys().next().value!);
    const { clock } = this.platform;
    const stopDeadline = inherited
      ? () => {}
      : clock.after(HANDSHAKE_MS, () => this.#dismiss(channel));
    this.#handshakes.set(channel, stopDeadline);

    let greeted = false;
    const junk = (): void => {
      if (greeted || !inherited) this.#dismiss(channel, 'misbehaving');
    };
    channel.maxBytes = SMALL_MESSAGE_BYTES;
    channel.handle({
      json: (message) => {
        if (greeted && v.is(EnterSchema, message)) return this.#enter(channel, message, origin);
        if (greeted || !v.is(VersionsSchema, message)) return junk();
        greeted = true;
        const older = this.#olderSide(message);
        if (older) this.#dismiss(channel, older);
        else if (v.is(HelloSchema, message)) channel.send(this.#challenge(message));
        else junk();
      },
      bytes: junk,
      junk,
      closed: () => this.#dismiss(channel),
    });
  }

  close(): void {
    for (const channel of this.#handshakes.keys()) this.#dismiss(channel);
  }

  #olderSide(guest: v.InferOutput<typeof VersionsSchema>): Rejection | null {
    if (guest.protocol !== PROTOCOL)
      return guest.protocol < PROTOCOL ? 'update-guest' : 'update-host';
    const ours = new Map(this.platform.modes.map((mode) => [mode.id, mode.version]));
    if ([...ours].some(([id, version]) => (guest.modes[id] ?? 0) < version)) return 'update-guest';
    const hostIsOlder = Object.entries(guest.modes).some(([id, at]) => (ours.get(id) ?? 0) < at);
    return hostIsOlder ? 'update-host' : null;
  }

  /** Proves to a returning guest, or to a rival host, that this is the room it knows. */
  #challenge({ label, nonce }: v.InferOutput<typeof HelloSchema>): Challenge {
    const { id: roomId, epoch, key, members } = this.table.room;
    const known = members.find((member) => member.credential?.label === label)?.credential?.hash;
    const credential = known ?? (label === labelOf(key) ? key : null);
    const proof = credential && derive(credential, 'host', nonce, roomId, epoch);
    return { t: 'challenge', roomId, epoch, proof, resumedFrom: this.listener.resumedFrom() };
  }

  #enter(channel: Channel, enter: Enter, origin: Origin): void {
    const { room } = this.table;
    const credential = credentialFor(enter.secret);
    const known = room.members.find((member) => member.credential?.hash === credential.hash);
    const rejection = known ? this.#judgeReturn(known, origin) : this.#judgeNewcomer(enter, origin);
    if (rejection) return this.#dismiss(channel, rejection);

    this.#handshakes.get(channel)?.();
    this.#handshakes.delete(channel);
    const member =
      known ?? addMember(room, enter, { credential, kind: enter.screen ? 'screen' : 'player' });
    if (member.instance !== enter.instance) {
      Object.assign(member, { done: 0, refusals: [] });
      // The same device may come back as the big screen, or from being it, but not out of a seat.
      if (enter.screen !== (member.kind === 'screen') && !this.table.match) {
        member.kind = enter.screen ? 'screen' : 'player';
      }
    }
    this.listener.admit(channel, member, enter, !known);
  }

  #judgeReturn(member: Member, origin: Origin): Rejection | null {
    if (member.id === this.table.room.host) return origin === 'local' ? null : 'other-tab';
    if (member.removed) return 'removed';
    const noRoom = member.presence === 'left' && devicesOf(this.table.room).length >= MAX_DEVICES;
    return noRoom ? 'full' : null;
  }

  #judgeNewcomer(enter: Enter, origin: Origin): Rejection | null {
    const { room, match, mode } = this.table;
    const devices = devicesOf(room);
    const invited = origin === 'paired';
    if (room.locked && !invited) return 'locked';
    if (devices.length >= MAX_DEVICES || !hasFreeId(room)) return 'full';
    if (room.isPublic && !enter.screen) {
      if (match) return 'running';
      const players = devices.filter(
        ({ kind, presence }) => kind === 'player' && presence !== 'away',
      );
      if (players.length >= mode.seats.max) return 'full';
    }
    if (room.passwordHash === null || invited) return null;
    if (!enter.password) return 'password-needed';
    const now = this.platform.clock.now();
    if (!this.#wrongPasswords.has(now)) return 'throttled';
    if (passwordHash(room, enter.password) === room.passwordHash) return null;
    this.#wrongPasswords.take(now);
    return 'wrong-password';
  }

  #dismiss(channel: Channel, reason?: Rejection): void {
    this.#handshakes.get(channel)?.();
    this.#handshakes.delete(channel);
    const bye = reason && { t: 'bye', reason };
    if (bye) channel.send(bye);
    channel.close();
  }
}
