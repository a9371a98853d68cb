import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import type { Match } from '../../engine';
import type { KeptLetter } from '../failover/checkpoint';
import type { RoomRefusal } from '../model/commands';
import { findMember, memberAt, type Member, type Room } from '../model/room';
import type { Platform } from '../platform';
import { Kind } from '../protocol/channel';
import { decodeJson, encodeJson } from '../protocol/json';
import type { Letter, LetterHead } from '../protocol/mail';
import { randomHex } from '../protocol/secrets';
import type { Connection, Connections } from './connection';
import type { Driver } from './driver';

/** A report is long, so the rules are asked for it no more often than this. */
const REPORT_EVERY_MS = 1000;
const ENTRIES_PER_PART = 20;
/** Less than holds back a view. */
const MAX_BACKLOG_BYTES = 4000;
const REPORTS_KEPT = 12;
const HAND_INS_PER_PUPIL = 20;

interface Followed {
  match: Match;
  letter: Letter & { head: Extract<LetterHead, { kind: 'report' }> };
  /** What `letter` was last written from. */
  read: { revision: number; room: Room | null; at: number };
}

/** Carries reports and homework to the owner alone, and the owner's handout to everyone. */
export class Post {
  /** True while the owner has yet to be sent part of a letter. */
  isBehind = false;
  private followed: Followed | null = null;
  /** Too large for checkpoints, so it is lost with this host. */
  private handout: Uint8Array | null = null;
  private readonly opened = new WeakMap<KeptLetter, Letter>();
  private readonly sent = new WeakMap<Connection, Map<string, Letter & { count: number }>>();
  private readonly handedOut = new WeakMap<Connection, Uint8Array>();

  /** `kept` is replaced, never changed, since checkpoints share it. */
  constructor(
    private readonly platform: Platform,
    private readonly driver: Driver,
    private readonly connections: Connections,
    public kept: KeptLetter[],
  ) {}

  /** Call before each checkpoint, so that one without the match has its report. */
  follow(room: Room): void {
    if (this.followed && this.followed.match !== this.driver.match) this.closeReport(room);
    if (this.kept.some(({ to }) => to !== room.owner))
      this.kept = this.kept.filter(({ to }) => to === room.owner);
    const { match } = this.driver;
    if (this.followed || !match?.mode.report || room.isPublic || match.mode.seats.max === 1) return;
    const label = this.driver.usableAttachment(room) === null ? null : room.attachment!.label;
    const classId = room.class?.id ?? null;
    const head = { kind: 'report' as const, classId, mode: room.mode, label, people: [] };
    const letter = { id: room.match!.id, head, entries: [], isFinal: false };
    this.followed = { match, letter, read: { revision: -1, room: null, at: -Infinity } };
  }

  /** Takes the place of what that pupil handed in on the same topic. */
  handIn(room: Room, { pupil }: Member, topic: string, data: string): Room | RoomRefusal {
    if (!room.class || pupil === null) return 'no-class';
    const isOwn = ({ head }: KeptLetter): boolean =>
      head.kind === 'homework' && head.pupil === pupil;
    const others = this.kept.filter(
      (kept) => !(isOwn(kept) && 'topic' in kept.head && kept.head.topic === topic),
    );
    if (others.filter(isOwn).length >= HAND_INS_PER_PUPIL) return 'too-many';
    const head = { kind: 'homework' as const, classId: room.class.id, pupil, topic };
    this.kept = [...others, pack(room, randomHex(this.platform, 6), head, [data])];
    return room;
  }

  handOut(data: string): void {
    this.handout = encodeJson({ t: 'handout', data });
  }

  discard(id: string): void {
    this.kept = this.kept.filter((kept) => kept.id !== id);
  }

  deliver(room: Room, now: number): void {
    this.isBehind = false;
    if (!this.followed && !this.handout && this.kept.length === 0) return;
    for (const connection of this.connections.values()) {
      const member = memberAt(room, connection.device);
      const isThere = member && member.presence !== 'left' && member.presence !== 'away';
      if (!connection.isWelcomed || !isThere) continue;
      if (member.id === room.owner) this.sendLetters(room, connection, now);
      else if (member.kind !== 'screen') this.sendHandout(connection);
    }
  }

  private sendHandout(connection: Connection): void {
    if (!this.handout || this.handedOut.get(connection) === this.handout) return;
    this.handedOut.set(connection, this.handout);
    connection.contact.channel.sendBulk(Kind.json, this.handout);
  }

  private sendLetters(room: Room, connection: Connection, now: number): void {
    const { followed } = this;
    if (followed && now - followed.read.at >= REPORT_EVERY_MS) readReport(followed, room, now);
    const letters = this.kept.map((kept) => this.open(kept));
    if (followed?.letter.entries.length) letters.push(followed.letter);
    const before = this.sent.get(connection);
    const sent = new Map<string, Letter & { count: number }>();
    this.sent.set(connection, sent);

    for (const letter of letters) {
      const { id, head, entries, isFinal } = letter;
      let last = before?.get(id);
      while (last?.count !== entries.length || last.head !== head || last.isFinal !== isFinal) {
        this.isBehind ||= connection.contact.channel.backlog() > MAX_BACKLOG_BYTES;
        if (this.isBehind) break;
        const from = last && last.count <= entries.length ? last.count : 0;
        const part = entries.slice(from, from + ENTRIES_PER_PART);
        const news = { from, entries: part, total: entries.length, isFinal };
        connection.send({ t: 'letter', id, ...(last?.head !== head && { head }), ...news });
        last = { ...letter, count: from + part.length };
      }
      if (last) sent.set(id, last);
    }
  }

  private open(kept: KeptLetter): Letter {
    if (!this.opened.has(kept)) {
      const entries = decodeJson(inflateSync(hexToBytes(kept.packed))) as unknown[];
      this.opened.set(kept, { id: kept.id, head: kept.head, entries, isFinal: true });
    }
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
      this.platform.report(error);
    }
    const { id, head, entries } = followed.letter;
    if (entries.length === 0) return;
    const kept = [...this.kept, pack(room, id, head, entries)];
    const dropped = kept.filter((other) => other.head.kind === 'report').slice(0, -REPORTS_KEPT);
    this.kept = kept.filter((other) => !dropped.includes(other));
  }
}

/** A report repeats each word for every table, which compression takes out of the checkpoint. */
function pack(room: Room, id: string, head: LetterHead, entries: unknown[]): KeptLetter {
  const packed = bytesToHex(deflateSync(encodeJson(entries), { level: 1 }));
  return { id, to: room.owner, head, packed };
}

function readReport(followed: Followed, room: Room, now: number): void {
  const { match, read, letter } = followed;
  if (read.revision === match.revision && read.room === room) return;
  followed.read = { revision: match.revision, room, at: now };
  if (read.revision !== match.revision) letter.entries = match.report() as unknown[];
  const people = match.seats.flatMap(({ id, bot }) => {
    const member = findMember(room, id);
    return member && !bot ? { seat: id, name: member.name, pupil: member.pupil } : [];
  });
  if (JSON.stringify(people) !== JSON.stringify(letter.head.people))
    letter.head = { ...letter.head, people };
}
