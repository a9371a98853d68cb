import * as v from 'valibot';
import { Match, readSnapshot, Refusal, withDefaults, clone } from '../../engine';
import type { Mode, RandomState, SeatId, SettingValues, Snapshot } from '../../engine';
import type { Platform } from '../platform';
import { randomHex, randomWord } from '../secrets';
import { CHECKPOINT_FORMAT, findMember, isPresent } from '../state';
import type { Checkpoint, Member, Room } from '../state';
import { nextGame, scoreGame } from './party';
import { addBot, dealSeats, forgetFormerMembers, replaceOwner } from './seating';

/** A room and the match it is playing: all that passes from one host to the next. */
export class Table {
  match: Match | null = null;
  /** Kept beside the room, which names it by its hash. It rests during games that cannot use it. */
  attachment: unknown = null;
  readonly #modes = new Map<string, Mode>();
  #content: { name: string; value: unknown } | null = null;
  #lastRead: { mode: string; attachment: unknown; value: unknown } | null = null;

  private constructor(
    private readonly platform: Platform,
    readonly room: Room,
  ) {}

  /** A match that cannot be read is reported as broken, and the room goes on without it. */
  static async open(platform: Platform, saved: Checkpoint, attachment: unknown): Promise<Table> {
    const { room } = saved;
    const table = new Table(platform, room);
    await table.loadModes([room.mode, ...(room.party?.playlist ?? [])]);
    const lostAttachment = room.attachment !== null && attachment === null;
    if (lostAttachment) room.attachment = null;
    table.attachment = attachment;
    if (room.matchId === null) return table;

    const snapshot = readSnapshot(table.mode, saved.match);
    if (typeof snapshot === 'string' || (lostAttachment && table.mode.content?.attachment))
      table.finish();
    else {
      room.settings[room.mode] = snapshot.settings;
      await table.loadContent();
      table.resume(snapshot);
    }
    return table;
  }

  get mode(): Mode {
    return this.#modes.get(this.room.mode)!;
  }

  get settings(): SettingValues {
    return withDefaults(this.mode.settings, this.room.settings[this.room.mode]);
  }

  /** Null if this mode has no use for it. Remembered, since every view asks and lists are long. */
  get usableAttachment(): unknown {
    const { attachment } = this;
    const { mode } = this.room;
    if (this.#lastRead?.mode !== mode || this.#lastRead.attachment !== attachment) {
      const schema = this.mode.content?.attachment;
      const read = schema && attachment !== null ? v.safeParse(schema, attachment) : null;
      this.#lastRead = { mode, attachment, value: read?.success ? read.output : null };
    }
    return this.#lastRead.value;
  }

  checkpoint(): Checkpoint {
    const match = this.match?.snapshot() ?? null;
    return { format: CHECKPOINT_FORMAT, room: clone(this.room), match };
  }

  loadedMode(id: string): Mode | undefined {
    return this.#modes.get(id);
  }

  /** Skips ids that are not in the catalogue. */
  async loadModes(ids: string[]): Promise<void> {
    for (const id of ids) {
      const known = this.platform.modes.some((mode) => mode.id === id);
      if (known && !this.#modes.has(id)) this.#modes.set(id, await this.platform.loadMode(id));
    }
  }

  /** Resolves when `start` has what it needs, even if the settings change meanwhile. */
  async loadContent(): Promise<void> {
    while (this.#content?.name !== this.#contentName()) {
      const name = this.#contentName();
      const value = await this.mode.content?.load(this.settings, this.usableAttachment);
      this.#content = { name, value };
    }
  }

  accepts(attachment: unknown): boolean {
    const schema = this.mode.content?.attachment;
    return schema !== undefined && v.is(schema, attachment);
  }

  /** `id` must be loaded. */
  chooseMode(id: string): void {
    const earlier = [...Object.values(this.room.settings), this.settings].flatMap(Object.entries);
    this.room.mode = id;
    // Choices such as a pair of languages carry over to a mode that has them too; timers do not.
    this.room.settings[id] ??= Object.fromEntries(
      earlier.filter(([key]) => this.mode.settings[key]?.kind === 'choice'),
    );
  }

  /** Call `loadContent` first. Returns the reason if the match cannot begin. */
  start(seed?: RandomState): string | null {
    const { room, mode, settings, platform } = this;
    if (this.#content?.name !== this.#contentName()) return 'late';
    const players = dealSeats(room, mode);
    const wanted = Math.min(mode.fillTo?.(settings) ?? 0, mode.seats.max);
    while (players.length < wanted) players.push(addBot(room, 'normal', true));

    const word = (): number => randomWord(platform);
    const match =
      players.filter(isPresent).length < mode.seats.min
        ? new Refusal('too-few')
        : Match.start(mode, {
            seats: players.map(({ id, bot }) => ({ id, bot })),
            seed: seed ?? [word(), word(), word(), word()],
            settings,
            content: this.#content.value,
          });
    if (match instanceof Refusal) {
      this.#dismissFillers();
      return match.reason;
    }
    for (const member of room.members) {
      const waited = member.kind === 'player' && isPresent(member) && !match.hasSeat(member.id);
      member.satOut = waited ? member.satOut + 1 : 0;
    }
    room.matchId = randomHex(platform, 6);
    if (!nextGame(room.party)) room.party = null;
    this.#play(match);
    this.tellPresence();
    return null;
  }

  /** Call `loadContent` first. */
  resume(snapshot: Snapshot): void {
    this.#play(new Match(this.mode, snapshot, this.#content?.value));
  }

  /** Returns to the lobby, with the match's result if it has one. */
  finish(): void {
    const { room, match } = this;
    const result = match?.result();
    const ranking = result?.ranking ?? [];
    room.lastMatch = { mode: room.mode, ranking, broken: !match || match.broken };
    room.matchId = this.match = null;
    room.paused = false;
    this.#dismissFillers();
    if (room.party && result && nextGame(room.party)) {
      const guests = ranking.filter(({ seat }) => !findMember(room, seat)?.filler);
      room.party = scoreGame(room.party, guests);
      const next = nextGame(room.party);
      if (next) this.chooseMode(next);
    }
  }

  /** A step of its own, so that people who drop out during a pause end no phase early. */
  tellPresence(members = this.room.members): void {
    for (const { id, bot, kind, presence } of members) {
      if (!bot && kind !== 'screen') this.match?.setPresence(id, presence);
    }
  }

  /** For good: ownership goes to the deputy, or with the host to the next one. */
  remove(member: Member, { banned }: { banned: boolean }): void {
    member.removed = banned;
    if (!banned) member.credential = null;
    member.presence = 'left';
    if (this.room.owner === member.id) replaceOwner(this.room);
    forgetFormerMembers(this.room, this.named());
  }

  /** Those whom the match or a ranking on screen refers to. */
  named(): Set<SeatId> {
    const { lastMatch, party } = this.room;
    return new Set([
      ...(this.match?.seats ?? []).map((seat) => seat.id),
      ...[...(lastMatch?.ranking ?? []), ...(party?.standings ?? [])].map((row) => row.seat),
    ]);
  }

  #play(match: Match): void {
    this.match = match;
    match.onFault = (error) => this.platform.report(error);
  }

  #dismissFillers(): void {
    for (const member of this.room.members) if (member.filler) member.presence = 'left';
  }

  #contentName(): string {
    return JSON.stringify([this.room.mode, this.settings, this.room.attachment?.hash]);
  }
}
