import * as v from 'valibot';
import type { Match } from '../../../engine';
import { command, type InputsOf } from '../../../room/host/command';
import type { HostContext, HostPart } from '../../../room/host/feature';
import { text } from '../../../room/model/limits';
import { OPENER } from '../../../room/model/policy';
import { findMember, memberAt, type Member, type Room } from '../../../room/model/room';
import type { Connection } from '../../../room/peers/connection';
import { Kind } from '../../../room/protocol/channel';
import { encodeJson } from '../../../room/protocol/json';
import { randomHex } from '../../../room/protocol/secrets';
import { classCommands } from './commands';
import { packDelivery, unpackDelivery } from './delivery';
import type { PackedDelivery, Delivery, DeliveryHead, DeliveryPart } from './delivery';
import { isShared, onRoster, pupilsAt } from './pupils';

declare module '../../../room/host/feature' {
  interface Commands extends InputsOf<Omit<Deliveries['commands'], keyof typeof classCommands>> {}
}

/** Leaves room for the rest of a guest's message. */
const MAX_HAND_IN_LENGTH = 15_000;
/** A report is long, so within a phase the rules are asked for it no more often than this. */
const REPORT_EVERY_MS = 1000;
const ENTRIES_PER_PART = 20;
/** Less than holds back a view. */
const MAX_BACKLOG_BYTES = 4000;
/** For an opener who is away. One who hosts loses none. */
const REPORTS_KEPT = 12;
const HAND_INS_PER_PUPIL = 20;

type Sent = Delivery & { isWhole: boolean };

interface Followed {
  match: Match;
  delivery: Delivery & { head: Extract<DeliveryHead, { kind: 'report' }> };
  /** What `delivery` was last written from. */
  read: { revision: number; room: Room | null; key: string; at: number };
}

/** Carries reports and homework to the room's opener alone, and the owner's handout to everyone. */
export class Deliveries implements HostPart {
  readonly commands = {
    ...classCommands,

    /** For the teacher alone to read. */
    'hand-in': command({
      schema: v.object({ topic: text(64), data: text(MAX_HAND_IN_LENGTH) }),
      who: 'member',
      when: 'any',
      run: ({ topic, data }, { room, sender }) => this.handIn(room, sender, topic, data),
    }),

    /** Sends every player this text, such as a packed word list. */
    'hand-out': command({
      schema: v.object({ data: v.string() }),
      who: 'owner',
      when: 'any',
      run: ({ data }, { room }) => {
        this.handout = encodeJson({ t: 'handout', data });
        return room;
      },
    }),

    /** The opener has stored this delivery, so the host may forget it. */
    filed: command({
      schema: v.object({ id: text(64) }),
      who: 'opener',
      when: 'even-closed',
      run: ({ id }, { room }) => {
        this.kept = this.kept.filter((kept) => kept.id !== id);
        return room;
      },
    }),
  };
  /** True while the opener has yet to be sent part of a delivery. */
  isBehind = false;
  private followed: Followed | null = null;
  /** Too large for checkpoints, so it is lost with this host. */
  private handout: Uint8Array | null = null;
  private readonly opened = new WeakMap<PackedDelivery, Delivery>();
  private readonly sent = new WeakMap<Connection, Map<string, Sent>>();
  private readonly handedOut = new WeakMap<Connection, Uint8Array>();
  /** Replaced, never changed, since checkpoints share it. */
  private kept: PackedDelivery[];

  constructor(private readonly host: HostContext) {
    this.kept = host.checkpoint.letters;
  }

  get hasUnfinished(): boolean {
    return this.kept.length > 0;
  }

  saved(): { letters: PackedDelivery[] } {
    return { letters: this.kept };
  }

  /** A checkpoint without the match must have its report. */
  follow(room: Room): void {
    if (this.followed && this.followed.match !== this.host.driver.match) this.closeReport(room);
    // An opener who has given up their seat can only come back as somebody else.
    if (this.kept.length > 0 && !memberAt(room, OPENER)) this.kept = [];
    const { match } = this.host.driver;
    if (this.followed || !match?.mode.report || room.isPublic || match.mode.seats.max === 1) return;
    const label = this.host.driver.usableAttachment(room) === null ? null : room.attachment!.label;
    const classId = room.class?.id ?? null;
    const head = { kind: 'report' as const, classId, mode: room.mode, label, people: [] };
    const delivery = { id: room.match!.id, head, entries: [], isFinal: false };
    this.followed = { match, delivery, read: { revision: -1, room: null, key: '', at: -Infinity } };
  }

  /** Takes the place of what that pupil handed in on the same topic. */
  private handIn(room: Room, sender: Member, topic: string, data: string): Room | string {
    const { pupil } = sender;
    if (!room.class || pupil === null) return 'no-class';
    // Nobody can tell whose work is on a shared device.
    if (isShared(sender)) return 'device-shared';
    const isOwn = ({ head }: PackedDelivery): boolean =>
      head.kind === 'homework' && head.pupil === pupil;
    const others = this.kept.filter(
      (kept) => !(isOwn(kept) && 'topic' in kept.head && kept.head.topic === topic),
    );
    if (others.filter(isOwn).length >= HAND_INS_PER_PUPIL) return 'too-many';
    const head = { kind: 'homework' as const, classId: room.class.id, pupil, topic };
    this.kept = [
      ...others,
      packDelivery({ id: randomHex(this.host.platform, 6), head, entries: [data] }),
    ];
    return room;
  }

  send(room: Room, now: number): void {
    this.isBehind = false;
    if (!this.followed && !this.handout && this.kept.length === 0) return;
    for (const connection of this.host.connections.values()) {
      const member = memberAt(room, connection.device);
      const isThere = member && member.presence !== 'left' && member.presence !== 'away';
      if (!connection.isWelcomed || !isThere) continue;
      if (connection.device === OPENER) this.sendDeliveries(room, connection, now);
      if (member.id !== room.owner && member.kind !== 'screen') this.sendHandout(connection);
    }
  }

  private sendHandout(connection: Connection): void {
    if (!this.handout || this.handedOut.get(connection) === this.handout) return;
    this.handedOut.set(connection, this.handout);
    connection.contact.channel.sendBulk(Kind.json, this.handout);
  }

  private sendDeliveries(room: Room, connection: Connection, now: number): void {
    const { followed } = this;
    const isDue = ({ read, match }: Followed): boolean =>
      now - read.at >= REPORT_EVERY_MS || read.key !== match.key;
    if (followed && isDue(followed)) readReport(followed, room, now);
    const deliveries = this.kept.map((kept) => this.open(kept));
    if (followed?.delivery.entries.length) deliveries.push(followed.delivery);
    const before = this.sent.get(connection);
    const sent = new Map<string, Sent>();
    this.sent.set(connection, sent);
    for (const delivery of deliveries) {
      const has = this.sendChanges(connection, delivery, before?.get(delivery.id));
      if (has) sent.set(delivery.id, has);
    }
  }

  /** Returns what the receiver then has of it. An entry is unchanged while it is the same object. */
  private sendChanges(connection: Connection, delivery: Delivery, had?: Sent): Sent | undefined {
    const { id, head, entries, isFinal } = delivery;
    let has = had;
    while (has?.entries !== entries || has.head !== head || has.isFinal !== isFinal) {
      const known = has?.entries.slice(0, entries.length) ?? [];
      const due = [...entries.entries()].filter(
        ([place, entry]) => place >= known.length || entry !== known[place],
      );
      const isSame = due.length === 0 && has?.entries.length === entries.length;
      if (isSame && has?.head === head && has.isFinal === isFinal && has.isWhole)
        return { ...has, entries };
      this.isBehind ||= connection.contact.channel.backlog() > MAX_BACKLOG_BYTES;
      if (this.isBehind) break;
      const changes = due.slice(0, ENTRIES_PER_PART);
      const isWhole = changes.length === due.length;
      const news = { changes, total: entries.length, isWhole, isFinal };
      const part: DeliveryPart = {
        t: 'delivery',
        id,
        ...(has?.head !== head && { head }),
        ...news,
      };
      connection.contact.channel.send(part);
      for (const [place, entry] of changes) known[place] = entry;
      has = { ...delivery, entries: isWhole ? entries : known, isWhole };
    }
    return has;
  }

  private open(kept: PackedDelivery): Delivery {
    if (!this.opened.has(kept)) this.opened.set(kept, unpackDelivery(kept));
    return this.opened.get(kept)!;
  }

  private closeReport(room: Room): void {
    const followed = this.followed!;
    this.followed = null;
    try {
      // The answers to a word that was still open count, as they would at a finish.
      followed.match.finish();
      readReport(followed, room, 0);
    } catch (error) {
      this.host.platform.report(error);
    }
    const delivery = { ...followed.delivery, isFinal: true };
    if (delivery.entries.length === 0) return;
    const packed = packDelivery(delivery);
    this.opened.set(packed, delivery);
    this.kept = [...this.kept, packed];
    if (room.hosts[0] !== OPENER) this.kept = this.kept.slice(-REPORTS_KEPT);
  }
}

function peopleAt(
  room: Room,
  member: Member,
  matchId: string,
): Followed['delivery']['head']['people'] {
  const [seat, here] = [member.id, pupilsAt(member)];
  // One who was taken off and is on no other device either was never there.
  const moved = member.formerSharers.filter(
    ({ pupil, match }) =>
      match === matchId &&
      !here.includes(pupil) &&
      room.members.some((other) => pupilsAt(other).includes(pupil)),
  );
  if (!isShared(member) && moved.length === 0)
    return [{ seat, name: member.name, pupil: member.pupil }];
  const sharers = onRoster(room.class!, [...here, ...moved.map(({ pupil }) => pupil)]).map(
    ({ id, name }) => {
      const left = moved.find(({ pupil }) => pupil === id);
      return { seat, name, pupil: id, isShared: true, ...(left && { until: left.until }) };
    },
  );
  return member.isAdmitted ? [{ seat, name: member.name, pupil: null }, ...sharers] : sharers;
}

function readReport(followed: Followed, room: Room, now: number): void {
  const { match, read, delivery } = followed;
  if (read.revision === match.revision && read.room === room) return;
  followed.read = { revision: match.revision, room, key: match.key, at: now };
  if (read.revision !== match.revision) delivery.entries = match.report() as unknown[];
  const people = match.seats.flatMap(({ id, bot }) => {
    const member = findMember(room, id);
    return member && !bot ? peopleAt(room, member, delivery.id) : [];
  });
  if (JSON.stringify(people) !== JSON.stringify(delivery.head.people))
    delivery.head = { ...delivery.head, people };
}
