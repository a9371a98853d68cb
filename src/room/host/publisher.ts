import type { Result, SeatId } from '../../engine';
import { withFields } from '../model/feature';
import { settingsOf } from '../model/games';
import { actingOwner, dealSeats } from '../model/members';
import { memberAt, type Room } from '../model/room';
import type { HostNotes, NoteFields } from '../model/view';
import type { Platform } from '../platform';
import type { ToGuest } from '../protocol/messages';
import { Packer } from '../protocol/packing';
import { diff, type Patch } from '../protocol/patch';
import type { Connections } from '../peers/connection';
import type { MatchView } from '../protocol/views';
import type { Contributions } from './contributions';
import type { Driver } from './driver';
import { matchViewOf } from './match-view';
import type { HostPart } from './feature';
import { canPlay, mustUpdate } from '../peers/versions';

/** Beyond this a link is backed up: it is sent nothing until it can take the newest view. */
const MAX_BACKLOG_BYTES = 16_000;

/** The notes that change with time, and not only with the room. */
export type LiveNotes = Pick<
  HostNotes,
  'pause' | 'countdown' | 'mayCarryOn' | 'isLeftToBots' | keyof NoteFields
>;

/** Sends every guest what has changed of the room and of its own view of the match. */
export class Publisher {
  /** True while a guest has less than the newest views. */
  isBehind = false;
  private shown: { room: Room; notes: HostNotes } | null = null;
  private live = '';
  private moment = '';

  constructor(
    private readonly platform: Platform,
    private readonly driver: Driver,
    private readonly contributions: Contributions,
    private readonly parts: HostPart[],
    private readonly connections: Connections,
  ) {}

  /** While a match `isTicking`, heartbeats and acknowledgements go out with its views. */
  publish(room: Room, live: LiveNotes, isTicking: boolean): void {
    const { match, modes } = this.driver;
    const liveNow = JSON.stringify([live, modes.has(room.mode)]);
    const isRoomNew = room !== this.shown?.room || liveNow !== this.live;
    if (isRoomNew) this.shown = { room, notes: { ...this.notesOn(room), ...live } };
    this.live = liveNow;

    // While a real-time match ticks, its views go out with the ticks and not with each input.
    const tick = match?.mode.realTime && !live.pause ? match.mode.wakeAt(match.state) : null;
    const moment = `${match?.key} ${match?.isOver} ${tick ?? match?.revision}`;
    if (isRoomNew || moment !== this.moment || this.isBehind) this.sendViews(room, isTicking);
    this.moment = moment;
  }

  private notesOn(room: Room): Omit<HostNotes, keyof LiveNotes> {
    const { features } = this.platform;
    const mode = this.driver.identityOf(room);
    const rules = this.driver.modes.get(room.mode);
    const attached = this.driver.usableAttachment(room);
    const attachedKind = attached !== null && rules?.content?.kindOf?.(attached);
    return {
      settings: this.driver.match?.settings ?? (rules ? settingsOf(room, rules, features) : null),
      attachedLabel: attached === null ? null : (room.attachment?.label ?? null),
      ...(attachedKind && { attachedKind }),
      seated: room.match
        ? [...room.match.seats]
        : dealSeats(room, mode, features).map(({ id }) => id),
      contributed: this.contributions.counts(),
      mustUpdate: mustUpdate(room, this.platform.modes, this.connections),
    };
  }

  private sendViews(room: Room, isTicking: boolean): void {
    const { match } = this.driver;
    const result = match?.result() ?? null;
    const now = Math.round(match?.now ?? 0);
    const sentAt = this.platform.clock.now();
    // Nearly everyone has the same last room, and all spectators share one view of the match.
    const roomPatches = new Map<unknown, Patch | null>();
    const packer = new Packer();
    const owner = actingOwner(room);
    let forSpectators: MatchView | undefined;
    // It stays so if a view cannot be made.
    this.isBehind = true;
    let isAnyBackedUp = false;

    for (const connection of this.connections.values()) {
      const { sent, contact } = connection;
      const member = memberAt(room, connection.device);
      if (!connection.isWelcomed) continue;
      const isMember = member && member.presence !== 'left';
      if (!isMember || contact.channel.backlog() > MAX_BACKLOG_BYTES) {
        isAnyBackedUp ||= !!isMember;
        if (isTicking) connection.tick(null, now, sentAt);
        continue;
      }
      let next: MatchView | null = null;
      if (match && canPlay(connection, match.mode)) {
        if (match.hasSeat(member.id)) next = this.matchView(room, member.id, result);
        else if (member.id === owner) next = this.matchView(room, null, result, true);
        else next = forSpectators ??= this.matchView(room, null, result);
      }
      if (!roomPatches.has(sent.room)) roomPatches.set(sent.room, diff(sent.room, this.shown));
      const roomPatch = roomPatches.get(sent.room) ?? undefined;
      const bytes = sent.match && next && this.encodeHot(sent.match, next);
      const matchPatch = bytes ? undefined : (diff(sent.match, next) ?? undefined);
      if (roomPatch || matchPatch) {
        const message: ToGuest = { t: 'view', now, room: roomPatch, match: matchPatch };
        if (connection.isLocal) connection.send(message);
        else contact.channel.sendBytes(...packer.pack(message));
      }
      if (bytes?.length || isTicking) connection.tick(bytes?.length ? bytes : null, now, sentAt);
      sent.room = this.shown;
      sent.match = next;
    }
    this.isBehind = isAnyBackedUp;
  }

  private matchView(
    room: Room,
    seat: SeatId | null,
    result: Result | null,
    isOwner = false,
  ): MatchView {
    const own = matchViewOf(this.driver.match!, room.match!.id, { seat, isOwner }, result);
    return withFields<MatchView>(
      own,
      this.parts.map((part) => part.matchView?.(seat)),
    );
  }

  /** Null unless the mode has a codec, and nothing but its view has changed. */
  private encodeHot(sent: MatchView, next: MatchView): Uint8Array | null {
    const codec = this.driver.match!.mode.realTime?.codec;
    if (!codec) return null;
    let part: keyof MatchView;
    for (part in next) if (part !== 'view' && diff(sent[part], next[part]) !== null) return null;
    return codec.encode(next.view, sent.view);
  }
}
