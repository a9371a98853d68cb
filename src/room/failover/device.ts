import { bareCheckpoint, readCheckpoint, withAttachment, type SavedRoom } from './checkpoint';
import { upgradeFormat1 } from './checkpoint-format-1';
import { Contacts } from '../peers/contacts';
import { Disk } from './disk';
import { Holder } from './holder';
import { Rendezvous } from './rendezvous';
import { newTicket, readTicket, Voter } from './voter';
import { changeHost, memberByLabel, type Profile } from '../model/members';
import { AMONG_FRIENDS, hasRight, OPENER_ONLY, isOpenersAlone, type Policy } from '../model/policy';
import type { DeviceId, Room } from '../model/room';
import { readRoom } from '../model/whole-room';
import type { Platform } from '../platform';
import { labelOf, randomHex } from '../protocol/secrets';
import { compareTerms, firstTerm } from '../protocol/term';

export interface Visitor {
  code: string;
  profile: Profile;
  password: string;
  screen: boolean;
}

/** What one device has and knows of one room, whichever role it is in. */
export class Device {
  readonly disk: Disk;
  readonly holder: Holder;
  readonly contacts: Contacts;
  readonly rendezvous: Rendezvous;
  voter: Voter;
  /** The room as this device last saw it. */
  room: Room | null = null;
  /** The whole room as this device left it when it last hosted. */
  hosted: SavedRoom | null = null;
  /** When it last passed the hosting on between games. */
  passedOnAt = -Infinity;
  /** It has hosted a match here, and could not keep up. */
  isOverloaded = false;
  /** Has the present role take a step, since something has happened. */
  wake: () => void = () => {};

  constructor(
    readonly platform: Platform,
    readonly visitor: Visitor,
  ) {
    this.disk = new Disk(platform.store, visitor.code);
    this.holder = new Holder(this.disk, platform.features);
    this.voter = this.newVoter();
    const membership = (): { roomId: string; roomSecret: string } | null => {
      const { roomId, roomSecret } = this.voter.ticket;
      return roomId && roomSecret ? { roomId, roomSecret } : null;
    };
    this.contacts = new Contacts(platform, membership, () => this.wake());
    this.rendezvous = new Rendezvous(platform, this.contacts);
  }

  get id(): DeviceId {
    return this.voter.ticket.device;
  }

  get label(): string {
    return labelOf(this.voter.ticket.secret);
  }

  /** It has had a seat in this room, so it never stops looking for it. */
  get isReturning(): boolean {
    return this.room !== null || this.voter.ticket.outline !== null;
  }

  get policy(): Policy {
    if (this.room) return this.room.policy;
    return this.voter.ticket.outline ? OPENER_ONLY : AMONG_FRIENDS;
  }

  get mayHost(): boolean {
    return this.room ? hasRight(this.room, 'hosts', this.id) : this.policy.hosts === 'anyone';
  }

  /** Whether `hosted` has all that was acknowledged, as far as this device knows. */
  get isHostedWhole(): boolean {
    const [term, known] = [this.hosted?.checkpoint.term, this.voter.pledge?.term];
    return !!term && term.branch === known?.branch && compareTerms(term, known) >= 0;
  }

  /** Reads what an earlier page stored about the room. */
  async load(): Promise<void> {
    const { disk } = this;
    const ticket = readTicket(await disk.read('ticket'));
    if (!ticket) return;
    this.voter = this.newVoter(ticket);
    const [seen, hosted] = await Promise.all([
      disk.read('room'),
      this.loadHosted(),
      this.holder.load(),
    ]);
    const room = readRoom(seen, this.platform.features);
    if (room?.id === ticket.roomId) this.room = room;
    // Having left or been removed, a device has handed over all that it had.
    const own = hosted && memberByLabel(hosted.checkpoint.room, this.label);
    if (own && !own.sanction && hosted.checkpoint.room.id === ticket.roomId) this.hosted = hosted;
    this.room ??= this.hosted?.checkpoint.room ?? null;
    if (!this.room) return;
    if (!this.mayHost) this.keepSeatOnly(this.room);
    else if (isOpenersAlone(this.room, 'hosts')) this.found(this.asSoleHost(this.room));
    else if (this.hosted && !this.voter.pledge) this.found(this.hosted);
  }

  /** Makes this device the only voter of a room in which nobody has pledged anything yet. */
  found(saved: SavedRoom): void {
    const { room, term } = saved.checkpoint;
    const device = room.hosts[0]!;
    const pledge = { epoch: term.epoch, term: firstTerm(room.branch, term.epoch, device) };
    const known = { roomId: room.id, roomSecret: room.secret, device, pledges: [pledge] };
    this.voter = this.newVoter({ ...this.voter.ticket, ...known });
    this.voter.storedPledge = null;
    this.hosted = saved;
  }

  remember(room: Room): void {
    if (room === this.room) return;
    this.room = room;
    if (hasRight(room, 'stores', this.id)) void this.disk.keep('room', room);
    else this.keepSeatOnly(room);
  }

  forgetHosted(): void {
    if (this.hosted) void this.disk.keep('checkpoint', null);
    this.hosted = null;
  }

  /** Forgets all that would let it stand in for the room. With `ticket`, its seat as well. */
  forget({ ticket }: { ticket: boolean }): Promise<unknown> {
    this.holder.forget();
    this.room = this.hosted = null;
    void this.disk.keep('checkpoint', null);
    if (ticket) {
      this.voter = this.newVoter();
      void this.disk.keep('ticket', null);
      void this.platform.store.write(this.visitor.code, 'results', null);
    } else if (this.voter.ticket.outline) this.voter.keepSeatOnly(null);
    return this.disk.keep('room', null);
  }

  close(): void {
    this.wake = () => {};
    this.rendezvous.rest();
    this.contacts.close();
  }

  /** Whatever else is on disk under this code was left by an earlier release, or an earlier room. */
  private keepSeatOnly({ mode }: Room): void {
    const { outline } = this.voter.ticket;
    this.hosted = null;
    this.holder.forget();
    if (!outline) {
      for (const record of ['room', 'checkpoint', 'copy'] as const)
        void this.disk.keep(record, null);
      void this.platform.store.write(this.visitor.code, 'results', null);
    }
    if (outline?.mode !== mode) this.voter.keepSeatOnly({ mode });
  }

  /**
   * The room is what this device has of it, and nobody has a vote. An earlier release stored voters,
   * and no checkpoint here once another device had taken over.
   */
  private asSoleHost(seen: Room): SavedRoom {
    this.holder.forget();
    const { checkpoint, attachment } = this.hosted ?? {
      checkpoint: bareCheckpoint(this.platform, seen),
      attachment: null,
    };
    const room = changeHost(checkpoint.room, this.id);
    const term = firstTerm(room.branch, 0, this.id);
    return { checkpoint: { ...checkpoint, room, term }, attachment };
  }

  private newVoter(ticket = newTicket(randomHex(this.platform))): Voter {
    return new Voter(ticket, this.disk, () => this.wake());
  }

  private async loadHosted(): Promise<SavedRoom | null> {
    const { disk } = this;
    const stored = await disk.read('checkpoint');
    if (stored === null) return null;
    const checkpoint = readCheckpoint(stored, this.platform.features);
    if (!checkpoint) return upgradeFormat1(this.platform, stored, await disk.read('attachment'));
    const attachment = await disk.readAttachment('checkpoint', checkpoint.room.attachment?.id);
    return withAttachment(checkpoint, attachment);
  }
}
