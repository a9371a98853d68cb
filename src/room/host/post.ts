import type { Match } from '../../engine';
import type { RoomRefusal } from '../model/commands';
import { OPENER } from '../model/policy';
import { findMember, memberAt, type Member, type Room } from '../model/room';
import type { Platform } from '../platform';
import { Kind } from '../protocol/channel';
import { encodeJson } from '../protocol/json';
import { packLetter, unpackLetter } from '../protocol/mail';
import type { KeptLetter, Letter, LetterHead } from '../protocol/mail';
import { randomHex } from '../protocol/secrets';
import type { Connection, Connections } from '../peers/connection';
import type { Driver } from './driver';

/** A report is long, so within a phase the rules are asked for it no more often than this. */
const REPORT_EVERY_MS = 1000;
const ENTRIES_PER_PART = 20;
/** Less than holds back a view. */
const MAX_BACKLOG_BYTES = 4000;
/** For an opener who is away. One who hosts loses none. */
const REPORTS_KEPT = 12;
const HAND_INS_PER_PUPIL = 20;

type Sent = Letter & { isWhole: boolean };

interface Followed {
  match: Match;
  letter: Letter & { head: Extract<LetterHead, { kind: 'report' }> };
  /** What `letter` was last written from. */
  read: { revision: number; room: Room | null; key: string; at: number };
}

/** Carries reports and homework to the room's opener alone, and the owner's handout to everyone. */
export class Post {
  /** True while the opener has yet to be sent part of a letter. */
  isBehind = false;
  private followed: Followed | null = null;
  /** Too large for checkpoints, so it is lost with this host. */
  private handout: Uint8Array | null = null;
  private readonly opened = new WeakMap<KeptLetter, Letter>();
  private readonly sent = new WeakMap<Connection, Map<string, Sent>>();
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
    // An opener who has given up their seat can only come back as somebody else.
    if (this.kept.length > 0 && !memberAt(room, OPENER)) this.kept = [];
    const { match } = this.driver;
    if (this.followed || !match?.mode.report || room.isPublic || match.mode.seats.max === 1) return;
    const label = this.driver.usableAttachment(room) === null ? null : room.attachment!.label;
    const classId = room.class?.id ?? null;
    const head = { kind: 'report' as const, classId, mode: room.mode, label, people: [] };
    const letter = { id: room.match!.id, head, entries: [], isFinal: false };
    this.followed = { match, letter, read: { revision: -1, room: null, key: '', at: -Infinity } };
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
    this.kept = [...others, packLetter({ id: randomHex(this.platform, 6), head, entries: [data] })];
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
      if (connection.device === OPENER) this.sendLetters(room, connection, now);
      if (member.id !== room.owner && member.kind !== 'screen') this.sendHandout(connection);
    }
  }

  private sendHandout(connection: Connection): void {
    if (!this.handout || this.handedOut.get(connection) === this.handout) return;
    this.handedOut.set(connection, this.handout);
    connection.contact.channel.sendBulk(Kind.json, this.handout);
  }

  private sendLetters(room: Room, connection: Connection, now: number): void {
    const { followed } = this;
    const isDue = ({ read, match }: Followed): boolean =>
      now - read.at >= REPORT_EVERY_MS || read.key !== match.key;
    if (followed && isDue(followed)) readReport(followed, room, now);
    const letters = this.kept.map((kept) => this.open(kept));
    if (followed?.letter.entries.length) letters.push(followed.letter);
    const before = this.sent.get(connection);
    const sent = new Map<string, Sent>();
    this.sent.set(connection, sent);
    for (const letter of letters) {
      const has = this.sendChanges(connection, letter, before?.get(letter.id));
      if (has) sent.set(letter.id, has);
    }
  }

  /** Returns what the receiver then has of it. An entry is unchanged while it is the same object. */
  private sendChanges(connection: Connection, letter: Letter, had?: Sent): Sent | undefined {
    const { id, head, entries, isFinal } = letter;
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
      connection.send({ t: 'letter', id, ...(has?.head !== head && { head }), ...news });
      for (const [place, entry] of changes) known[place] = entry;
      has = { ...letter, entries: isWhole ? entries : known, isWhole };
    }
    return has;
  }

  private open(kept: KeptLetter): Letter {
    if (!this.opened.has(kept)) this.opened.set(kept, unpackLetter(kept));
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
    const letter = { ...followed.letter, isFinal: true };
    if (letter.entries.length === 0) return;
    const packed = packLetter(letter);
    this.opened.set(packed, letter);
    this.kept = [...this.kept, packed];
    if (room.hosts[0] !== OPENER) this.kept = this.kept.slice(-REPORTS_KEPT);
  }
}

function readReport(followed: Followed, room: Room, now: number): void {
  const { match, read, letter } = followed;
  if (read.revision === match.revision && read.room === room) return;
  followed.read = { revision: match.revision, room, key: match.key, at: now };
  if (read.revision !== match.revision) letter.entries = match.report() as unknown[];
  const people = match.seats.flatMap(({ id, bot }) => {
    const member = findMember(room, id);
    return member && !bot ? { seat: id, name: member.name, pupil: member.pupil } : [];
  });
  if (JSON.stringify(people) !== JSON.stringify(letter.head.people))
    letter.head = { ...letter.head, people };
}
