import type { ModeIdentity } from '../../engine';
import type { Device } from '../failover/device';
import type { Contact } from '../peers/contact';
import { MAX_DEVICES } from '../model/limits';
import { actingOwner, admit, hasFreeId, memberByLabel, remoteOf } from '../model/members';
import { hasRight } from '../model/policy';
import { memberAt, peopleOf, type DeviceId, type Member, type Room } from '../model/room';
import { LARGE_MESSAGE_BYTES, SMALL_MESSAGE_BYTES } from '../protocol/channel';
import type { Enter, Rejection } from '../protocol/messages';
import { labelOf, passwordHash } from '../protocol/secrets';
import { AWAY_MS } from '../protocol/timing';
import { Allowance } from '../peers/allowance';
import { Connection } from '../peers/connection';
import type { HostPart } from './feature';

/** A silent link is kept this long, since a short cut heals by itself. */
const DEAD_LINK_MS = 60_000;

/** Takes devices from asking to enter to a welcome or a reason why not, and sees them out again. */
export class Admission {
  /** The connections that may host. No other has a vote, a share or a copy. */
  readonly eligible = new Map<DeviceId, Connection>();
  /** The revision that made each newcomer a member. */
  private readonly joinedIn = new Map<DeviceId, number>();
  private readonly displaced = new WeakSet<Connection>();
  /** When, and in which revision, a connected device stopped being a member. */
  private readonly leftIn = new WeakMap<Connection, { revision: number; at: number }>();
  /** One allowance for the room, since a guesser can open any number of links. */
  private readonly wrongPasswords = new Allowance(8, 1 / 5);

  constructor(
    private readonly device: Device,
    /** One for each device, the newest. It may have closed. */
    private readonly connections: Map<DeviceId, Connection>,
    private readonly parts: HostPart[],
  ) {}

  /** Those who wait for a welcome, and whose seats are safe. */
  dueWelcome(safeRevision: number): Connection[] {
    return [...this.connections.values()].filter(
      ({ isWelcomed, device }) => !isWelcomed && (this.joinedIn.get(device) ?? 0) <= safeRevision,
    );
  }

  /** Returns the room with all who asked to enter and may, as it will be in `revision`. */
  update(room: Room, mode: ModeIdentity, revision: number, now: number): Room {
    for (const connection of this.connections.values()) {
      const { contact } = connection;
      // A report comes only from a device that has stopped being our guest.
      if (contact.report) this.release(connection);
      else if (now - connection.heardAt > DEAD_LINK_MS) this.close(connection, null);
    }
    for (const contact of this.device.contacts.all) {
      const enter = contact.take('enter');
      if (enter && contact.channel.isOpen) room = this.enter(room, mode, contact, enter, revision);
    }
    return room;
  }

  /** Only whoever runs the games has much to say: a word list. */
  limitMessages(room: Room): void {
    const runners = room.isPublic ? [] : [actingOwner(room), remoteOf(room)];
    for (const { device, contact, isLocal } of this.connections.values()) {
      const isTrusted = isLocal || runners.includes(memberAt(room, device)?.id ?? -1);
      contact.channel.maxBytes = isTrusted ? LARGE_MESSAGE_BYTES : SMALL_MESSAGE_BYTES;
    }
  }

  /** Returns those whose seats have just become safe. */
  welcome(room: Room, safeRevision: number): Connection[] {
    const ready = this.dueWelcome(safeRevision);
    for (const connection of ready) {
      const { device, enter, contact } = connection;
      const wasDisplaced = this.displaced.has(connection);
      const { id: roomId, secret: roomSecret, branch, forks = [] } = room;
      const known = { roomId, roomSecret, branch, forks: [...forks] };
      connection.send({ t: 'welcome', attempt: enter.attempt, device, wasDisplaced, ...known });
      connection.isWelcomed = true;
      contact.trust = 'member';
    }
    return ready;
  }

  /** Someone who has left stays connected while `isNeeded`, since it takes votes to drop a voter. */
  seeOut(
    room: Room,
    revisions: { latest: number; safe: number },
    isNeeded: (device: DeviceId) => boolean,
    now: number,
  ): void {
    for (const connection of this.connections.values()) {
      const member = memberAt(room, connection.device);
      if (connection.isLocal || (member && member.presence !== 'left')) continue;
      const left = this.leftIn.get(connection) ?? { revision: revisions.latest, at: now };
      this.leftIn.set(connection, left);
      const isDone = left.revision <= revisions.safe && !isNeeded(connection.device);
      if (isDone || now - left.at > AWAY_MS)
        this.close(connection, farewellFor(connection, member));
    }
  }

  /** The links stay open for whatever this device does next. */
  releaseAll(): void {
    for (const connection of this.connections.values()) this.release(connection);
  }

  close(connection: Connection, reason: Rejection | null): void {
    this.connections.delete(connection.device);
    this.eligible.delete(connection.device);
    connection.acknowledge();
    if (reason) connection.contact.reject(reason);
    else connection.contact.channel.close();
  }

  private release({ device, contact }: Connection): void {
    this.connections.delete(device);
    this.eligible.delete(device);
    contact.release();
  }

  private enter(
    room: Room,
    mode: ModeIdentity,
    contact: Contact,
    enter: Enter,
    revision: number,
  ): Room {
    if (room.isClosed && contact.origin !== 'local') {
      contact.reject('dismissed');
      return room;
    }
    const label = labelOf(enter.secret);
    const known = memberByLabel(room, label);
    const rejection = known
      ? judgeReturn(room, known, contact)
      : this.judgeNewcomer(room, mode, enter, contact);
    if (rejection) {
      contact.reject(rejection);
      return room;
    }
    const next = admit(room, label, enter, this.device.platform.features);
    const { id } = memberByLabel(next, label)!.device!;
    if (!known) this.joinedIn.set(id, revision);

    for (const earlier of this.connections.values()) {
      const isOtherTab = earlier.enter.instance !== enter.instance;
      if (earlier.contact === contact) this.release(earlier);
      else if (earlier.device === id) this.close(earlier, isOtherTab ? 'other-tab' : null);
    }
    const { platform } = this.device;
    const connection = new Connection(contact, id, enter, platform.clock, () => this.device.wake());
    this.connections.set(id, connection);
    if (hasRight(room, 'hosts', id)) this.eligible.set(id, connection);
    if (known?.sanction === 'displaced') this.displaced.add(connection);
    return next;
  }

  private judgeNewcomer(
    room: Room,
    mode: ModeIdentity,
    enter: Enter,
    { origin }: Contact,
  ): Rejection | null {
    const people = peopleOf(room);
    const isInvited = origin === 'paired';
    if (room.locked && !isInvited) return 'locked';
    if (people.length >= MAX_DEVICES || !hasFreeId(room)) return 'full';
    const rejection = this.parts.map((part) => part.rejects?.(room, mode, enter)).find(Boolean);
    if (rejection) return rejection;
    if (room.passwordHash === null || isInvited) return null;
    if (!enter.password) return 'password-needed';
    const now = this.device.platform.clock.now();
    if (!this.wrongPasswords.has(now)) return 'throttled';
    if (passwordHash(room, enter.password) === room.passwordHash) return null;
    this.wrongPasswords.take(now);
    return 'wrong-password';
  }
}

function judgeReturn(room: Room, member: Member, { origin }: Contact): Rejection | null {
  if (member.device?.id === room.hosts[0]) return origin === 'local' ? null : 'other-tab';
  if (member.sanction === 'removed') return 'removed';
  return member.presence === 'left' && peopleOf(room).length >= MAX_DEVICES ? 'full' : null;
}

/** A device whose seat was given away is told nothing here: it comes in again, and hears it then. */
export function farewellFor(
  connection: Connection | undefined,
  member: Member | undefined,
): Rejection | null {
  if (member?.sanction === 'displaced') return null;
  return connection?.farewell ?? member?.sanction ?? 'closed';
}
