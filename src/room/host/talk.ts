import type { Contribution, Match, SeatId } from '../../engine';
import { lengthOf } from '../../text/characters';
import type { Device } from '../failover/device';
import type { Confidences } from '../failover/checkpoint';
import { CHAT_LINES_KEPT, say, skipLine } from '../model/chat';
import type { RoomRefusal } from '../model/commands';
import { MAX_CHAT_LENGTH, MAX_CONTRIBUTION_LENGTH, MAX_CONTRIBUTIONS } from '../model/limits';
import { replaceRudeNames } from '../model/members';
import { cleanLine } from '../model/names';
import { change, findMember, type ChatLine, type Member, type Room } from '../model/room';

/** All that members write for each other: names, chat, and lines for the next game. */
export class Talk {
  /** Null once the filter has arrived, or has failed to. Text waits for it; names are looked at then. */
  loading: Promise<void> | null = null;
  private filter: ((text: string) => boolean) | null = null;
  private isFilterAsked = false;
  private readonly verdicts = new Map<string, boolean>();
  private screened: Room | null = null;

  /** `confidences` is replaced, never changed, since checkpoints share it. */
  constructor(
    private readonly device: Device,
    public confidences: Confidences,
  ) {}

  /** Returns the room without rude names. */
  screen(room: Room): Room {
    if (!room.match && this.confidences.whispers.length > 0)
      this.confidences = { ...this.confidences, whispers: [] };
    if (!room.options.filter || room === this.screened) return room;
    if (!this.filter) {
      this.loadFilter();
      return room;
    }
    return (this.screened = replaceRudeNames(room, (name) => this.isRudeName(name)));
  }

  isRude(room: Room, texts: string[]): boolean {
    return room.options.filter && texts.some((text) => this.filter?.(text));
  }

  say(
    room: Room,
    match: Match | null,
    { id: seat, kind }: Member,
    raw: string,
  ): Room | RoomRefusal {
    if (!room.options.chat || kind === 'screen') return 'chat-off';
    const text = cleanLine(raw);
    if (text === null || lengthOf(text) > MAX_CHAT_LENGTH) return text ? 'too-long' : 'blank';
    const to = match?.mode.writing?.chatAudience?.(match.state, seat);
    if (!to) return say(room, seat, text);
    const whisper = { n: room.nextLine, seat, text, to: [...to, seat] };
    const whispers = [...this.confidences.whispers, whisper].slice(-CHAT_LINES_KEPT);
    this.confidences = { ...this.confidences, whispers };
    return skipLine(room);
  }

  whispersFor(seat: SeatId | null): ChatLine[] {
    const heard = this.confidences.whispers.filter(({ to }) => seat !== null && to.includes(seat));
    return heard.map(({ to, ...line }) => line);
  }

  /** Null takes this seat's lines out of the pool. */
  contribute(room: Room, seat: SeatId, raw: string | null): Room | RoomRefusal {
    const { contributions: pool } = this.confidences;
    const others = pool.filter((line) => line.seat !== seat);
    const text = raw === null ? null : cleanLine(raw);
    if (raw !== null) {
      if (text === null) return 'blank';
      if (lengthOf(text) > MAX_CONTRIBUTION_LENGTH) return 'too-long';
      if (pool.length - others.length >= MAX_CONTRIBUTIONS) return 'too-many';
    }
    const contributions = text === null ? others : [...pool, { seat, text }];
    this.confidences = { ...this.confidences, contributions };
    // A new edition has the counts published.
    return change(room, () => {});
  }

  contributed(): Record<SeatId, number> {
    const counts: Record<SeatId, number> = {};
    for (const { seat } of this.confidences.contributions) counts[seat] = (counts[seat] ?? 0) + 1;
    return counts;
  }

  /** Without the lines of those whom the owner has removed. */
  poolOf(room: Room): Contribution[] {
    return this.confidences.contributions.filter(({ seat }) => !findMember(room, seat)?.sanction);
  }

  emptyPool(): void {
    this.confidences = { ...this.confidences, contributions: [] };
  }

  private isRudeName(name: string): boolean {
    if (!this.verdicts.has(name)) this.verdicts.set(name, this.filter!(name));
    return this.verdicts.get(name)!;
  }

  /** A host that cannot load it plays on without, which is better than taking no guesses at all. */
  private loadFilter(): void {
    const { device } = this;
    if (this.isFilterAsked) return;
    this.isFilterAsked = true;
    this.loading = device.platform
      .loadFilter()
      .then((filter) => void (this.filter = filter), device.platform.report)
      .finally(() => {
        this.loading = null;
        device.wake();
      });
  }
}
