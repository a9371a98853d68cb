import * as v from 'valibot';
import { Match, readSnapshot, Refusal } from '../../engine';
import type { MatchOptions, Mode, ModeIdentity, SeatId } from '../../engine';
import { newAttachment, type Attachment, type SavedRoom } from '../failover/checkpoint';
import type { RoomRefusal } from '../model/refusal';
import { addSeat, attach, beginMatch, endMatch } from '../model/games';
import { keepToKnownModes, modesNeeded, settingsOf, type Outcome } from '../model/games';
import { mayBeSeated } from '../model/members';
import {
  findMember,
  isPresent,
  languagesOf,
  peopleOf,
  type Member,
  type Room,
} from '../model/room';
import type { Platform } from '../platform';
import { randomHex, randomWord } from '../protocol/secrets';
import type { Connections } from '../peers/connection';
import { canPlay } from '../peers/versions';

/** A real-time match makes up for this much lateness at most; the rest counts as a pause. */
const MAX_CATCH_UP_MS = 300;
/** Skipping ahead takes this much of a step at most, so that the host goes on answering. */
const SKIP_SLICE_MS = 200;
/** Bots that have not finished after this much game time are waiting for something, such as the owner. */
const MAX_SKIP_MS = 3_600_000;

interface Content {
  name: string;
  /** As the mode has loaded it. */
  plain: unknown;
  /** The same in the room's `languages`, once `loading` is over. */
  value: unknown;
  languages?: string;
  loading: Promise<void> | null;
}

/** Loads what the room's games need, and runs its match on the real clock. */
export class Driver {
  match: Match | null = null;
  /** It rests during games that cannot use it. */
  attachment: Attachment | null = null;
  readonly modes = new Map<string, Mode>();
  /** The real time up to which the match has been run. */
  private ranUntil = 0;
  /** While the match skips ahead, the game time at which that stops at the latest. */
  private skipsUntil = 0;
  private readonly askedToSkip = new Set<SeatId>();
  /** How many of the match's dealt ids this device has remembered. */
  private remembered = 0;
  private toldOf: Room | null = null;
  private content: Content | null = null;
  private followed: Room | null = null;
  private lastRead: { name: string; value: unknown } | null = null;

  constructor(readonly platform: Platform) {}

  /** Returns the room without whatever could not be read: a match ends as broken, a list is dropped. */
  async open({ checkpoint, attachment }: SavedRoom): Promise<Room> {
    let { room } = checkpoint;
    const { features } = this.platform;
    await this.loadModes(modesNeeded(room, features));
    const mode = this.modes.get(room.mode);
    const isListLost = room.attachment !== null && attachment === null;
    if (isListLost) room = attach(room, null);
    this.attachment = attachment;

    const isPlayable = room.match && mode && !(isListLost && mode.content?.attachment);
    const snapshot = isPlayable ? readSnapshot(mode, checkpoint.match) : 'damaged';
    if (typeof snapshot !== 'string') {
      await this.loadContent(room, snapshot.settings);
      this.play(new Match(mode!, snapshot, this.content!.value));
    } else if (room.match) room = this.finish(room);

    const fallback = this.platform.modes.find(({ seats }) => seats.max > 1)?.id ?? room.mode;
    if (!mode) await this.loadModes([fallback]);
    return keepToKnownModes(room, this.modes, fallback, features);
  }

  /** Enough for a lobby. A new room has one before its rules have loaded. */
  identityOf(room: Room): ModeIdentity {
    return this.platform.modes.find(({ id }) => id === room.mode)!;
  }

  async loadRules(room: Room): Promise<void> {
    await this.loadModes([room.mode]);
  }

  /** Only once its rules have loaded. */
  modeOf(room: Room): Mode {
    return this.modes.get(room.mode)!;
  }

  /** Null if the room's mode has no use for it. Remembered, since lists are long. */
  usableAttachment(room: Room): unknown {
    if (!this.attachment) return null;
    const name = `${room.mode} ${this.attachment.id}`;
    if (this.lastRead?.name !== name) {
      const schema = this.modeOf(room).content?.attachment;
      const read = schema && v.safeParse(schema, this.attachment.data);
      this.lastRead = { name, value: read?.success ? read.output : null };
    }
    return this.lastRead.value;
  }

  /** What has to be fetched before the room's game can start. Ask again afterwards. */
  prepareStart(room: Room): Promise<void> | null {
    return this.loadModes([room.mode]) ?? this.loadContent(room);
  }

  attach(room: Room, attached: { label: string; data: unknown } | null): Room | RoomRefusal {
    const schema = this.modeOf(room).content?.attachment;
    if (attached && !(schema && v.is(schema, attached.data))) return 'bad-attachment';
    this.attachment = attached && newAttachment(this.platform, attached.data);
    return attach(room, attached && { id: this.attachment!.id, label: attached.label });
  }

  /** Call `prepareStart` first. Returns the room with its match begun, or the reason why not. */
  start(
    room: Room,
    given: Pick<Partial<MatchOptions>, 'seed' | 'contributions'> = {},
  ): Room | string {
    const { platform } = this;
    const mode = this.modeOf(room);
    const next = beginMatch(room, mode, randomHex(platform, 6), platform.features);
    if (typeof next === 'string') return next;
    const word = (): number => randomWord(platform);
    const match = Match.start(mode, {
      seats: next.match!.seats.map((id) => ({ id, bot: findMember(next, id)!.bot })),
      contributions: given.contributions,
      seed: given.seed ?? [word(), word(), word(), word()],
      settings: settingsOf(next, mode, platform.features),
      content: this.content!.value,
      played: platform.played.read(),
    });
    if (match instanceof Refusal) return match.reason;
    this.play(match);
    return next;
  }

  /** Returns to the lobby, with the match's result if it has one. */
  finish(room: Room): Room {
    const result = this.match?.result() ?? null;
    const broken = this.match?.broken ?? true;
    return this.end(room, { result, broken });
  }

  /** Ends the match, if there is one, without asking its rules anything. */
  abandon(room: Room, broken = true): Room {
    return this.end(room, { result: null, broken });
  }

  private end(room: Room, outcome: Pick<Outcome, 'result' | 'broken'>): Room {
    const dealt = this.match?.dealt ?? [];
    this.match = null;
    const { modes, platform } = this;
    return room.match ? endMatch(room, { ...outcome, dealt }, modes, platform.features) : room;
  }

  /** Moves game time on with real time, but not past `gameTimeLimit`. */
  runUntil(time: number, gameTimeLimit: number): void {
    const { match } = this;
    const passedMs = Math.floor(time) - this.ranUntil;
    if (!match || passedMs < 0) return;
    this.ranUntil += passedMs;
    const stepMs = match.mode.realTime ? Math.min(passedMs, MAX_CATCH_UP_MS) : passedMs;
    match.advance(Math.min(match.now + stepMs, gameTimeLimit));
    this.skipOn(match);
    this.rememberDealt(match);
  }

  /** Lets the bots play as they would have, up to a person's next turn or the last screen. */
  skipAhead(room: Room, asker: SeatId): boolean {
    const match = this.match!;
    this.askedToSkip.add(asker);
    const mayPlayOn = (member: Member): boolean =>
      match.hasSeat(member.id) && isPresent(member) && !this.askedToSkip.has(member.id);
    // In real time, someone who stands still may be lying in wait, so each decides for themselves.
    if (match.mode.realTime && peopleOf(room).some(mayPlayOn)) return false;
    this.skipsUntil = match.now + MAX_SKIP_MS;
    return true;
  }

  private skipOn(match: Match): void {
    if (this.askedToSkip.size > 0 && !match.isLeftToBots) this.askedToSkip.clear();
    if (match.now >= this.skipsUntil) return;
    const { clock } = this.platform;
    const sliceEndsAt = clock.now() + SKIP_SLICE_MS;
    while (match.now < this.skipsUntil && match.isLeftToBots) {
      if (clock.now() >= sliceEndsAt) return;
      match.advance(match.nextAt()!);
    }
    this.skipsUntil = 0;
    // The time that it took is not taken from the turn that follows.
    this.skipTo(clock.now());
  }

  /** At once, since a room may close in mid-match. Guests learn of it only when the match is over. */
  private rememberDealt({ dealt }: Match): void {
    if (dealt.length > this.remembered) this.platform.played.add(dealt.slice(this.remembered));
    this.remembered = dealt.length;
  }

  /** Lets real time pass without game time. */
  skipTo(time: number): void {
    this.ranUntil = Math.floor(time);
  }

  /** The real time of the match's next deadline, if its clock runs on. */
  nextAt(): number {
    const { match } = this;
    if (match && match.now < this.skipsUntil) return this.ranUntil;
    return match ? this.ranUntil + (match.nextAt() ?? Infinity) - match.now : Infinity;
  }

  /** The real time of the rules' own next deadline. A real-time match has ticks instead. */
  deadlineAt(): number {
    const { match } = this;
    if (!match || match.mode.realTime) return Infinity;
    return this.ranUntil + (match.mode.wakeAt(match.state) ?? Infinity) - match.now;
  }

  /** Those who are back come first, or the others' absence could end a phase without them. */
  tellPresences(room: Room, connections: Connections): void {
    const { match } = this;
    if (!match || room === this.toldOf) return;
    this.toldOf = room;
    const presences = room.members.flatMap(({ id, device, bot, kind, presence }) => {
      const connection = device && connections.get(device.id);
      // A device with another version of the mode cannot play it, so nobody should wait for it.
      const isOutdated = connection && presence !== 'left' && !canPlay(connection, match.mode);
      return bot || kind === 'screen'
        ? []
        : ({ id, presence: isOutdated ? 'away' : presence } as const);
    });
    for (const { id, presence } of presences)
      if (presence === 'here') match.setPresence(id, presence);
    for (const { id, presence } of presences) match.setPresence(id, presence);
  }

  /** Call `tellPresences` first. Those who have chosen to watch go on watching. */
  seatLatecomers(room: Room): Room {
    const { match } = this;
    if (!match?.mode.seatLatecomer) return room;
    let next = room;
    for (const member of room.members)
      if (mayBeSeated(room, member, this.platform.features) && match.seatLatecomer(member.id))
        next = addSeat(next, member.id);
    return next;
  }

  /** Gives the match the languages of those who arrive or change theirs, and then calls `loaded`. */
  followLanguages(room: Room, loaded: () => void): void {
    const { match, content } = this;
    if (!match || room === this.followed) return;
    this.followed = room;
    void this.loadLanguages(room)?.then(() => {
      match.replaceContent(content!.value);
      loaded();
    });
  }

  private play(match: Match): void {
    this.match = match;
    match.played = this.platform.played.read();
    this.remembered = 0;
    this.askedToSkip.clear();
    this.skipsUntil = 0;
    this.rememberDealt(match);
    this.skipTo(this.platform.clock.now());
    match.onFault = (error) => this.platform.report(error);
  }

  /** Null if there is nothing to wait for. Skips ids that are not in the catalogue. */
  loadModes(ids: readonly string[]): Promise<void> | null {
    const { platform, modes } = this;
    const missing = platform.modes.filter(({ id }) => ids.includes(id) && !modes.has(id));
    const load = async ({ id }: { id: string }) => modes.set(id, await platform.loadMode(id));
    return missing.length > 0 ? Promise.all(missing.map(load)).then() : null;
  }

  private loadContent(
    room: Room,
    settings = settingsOf(room, this.modeOf(room), this.platform.features),
  ): Promise<void> | null {
    const name = JSON.stringify([room.mode, settings, this.attachment?.id]);
    if (this.content?.name === name) return this.loadLanguages(room);
    return (async () => {
      const value = await this.modeOf(room).content?.load(settings, this.usableAttachment(room));
      this.content = { name, plain: value, value, loading: null };
      await this.loadLanguages(room);
    })();
  }

  /** A language that cannot be fetched holds nothing up. */
  private loadLanguages(room: Room): Promise<void> | null {
    const [content, source] = [this.content!, this.modeOf(room).content];
    if (!source?.inLanguages) return null;
    const languages = languagesOf(room);
    const name = JSON.stringify(languages);
    if (content.languages === name) return content.loading;
    content.languages = name;
    const settle = (value: unknown): void => {
      if (content.languages === name) Object.assign(content, { value, loading: null });
    };
    return (content.loading = source.inLanguages(content.plain, languages).then(settle, (error) => {
      this.platform.report(error);
      settle(content.value);
    }));
  }
}
