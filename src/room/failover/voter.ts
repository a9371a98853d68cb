import * as v from 'valibot';
import { DeviceIdSchema } from '../model/room';
import { ShareSchema, type TermMessage, type Welcome } from '../protocol/messages';
import { compareTerms, PledgeSchema, type Pledge, type Term } from '../protocol/term';
import type { Disk } from './disk';

const BRANCHES_KEPT = 4;
/** A holder's copy may still be sealed with an earlier host's key. */
const SHARES_KEPT = 4;

/** A ticket of the first release has only `secret` and `roomId`. */
const TicketSchema = v.object({
  /** The device's own, to which its seat belongs. */
  secret: v.string(),
  /** Null until a room has let the device in. */
  roomId: v.nullable(v.string()),
  roomSecret: v.optional(v.nullable(v.string()), null),
  device: v.optional(DeviceIdSchema, 0),
  /** One for each branch that it has been on, the present one first. */
  pledges: v.optional(v.array(PledgeSchema), []),
  shares: v.optional(v.array(ShareSchema), []),
  /** In place of a room that this device may not store: enough to lead back to it. */
  outline: v.optional(v.nullable(v.object({ mode: v.string() })), null),
});
export type Ticket = v.InferOutput<typeof TicketSchema>;
export type KeyShare = v.InferOutput<typeof ShareSchema>;

export const newTicket = (secret: string): Ticket =>
  v.parse(TicketSchema, { secret, roomId: null });

export function readTicket(data: unknown): Ticket | null {
  const parsed = v.safeParse(TicketSchema, data);
  return parsed.success ? parsed.output : null;
}

/** Keeps this device's ticket: who it is in the room, what it has pledged, and its shares of keys. */
export class Voter {
  /** The pledge that is on disk. A host counts no other, since a reload would forget it. */
  storedPledge: Pledge | null;

  constructor(
    public ticket: Ticket,
    private readonly disk: Disk,
    private readonly wake: () => void,
  ) {
    this.storedPledge = this.pledge;
  }

  get pledge(): Pledge | null {
    return this.ticket.pledges[0] ?? null;
  }

  pledgeOn(branch: string): Pledge | undefined {
    return this.ticket.pledges.find(({ term }) => term.branch === branch);
  }

  welcomed({ roomId, roomSecret, device, branch }: Welcome): void {
    const { pledges } = this.ticket;
    const known = this.pledgeOn(branch);
    const others = pledges.filter((pledge) => pledge !== known);
    this.update({ roomId, roomSecret, device, pledges: known ? [known, ...others] : pledges });
  }

  /** Gives a host the pledge that it asks for, unless that would go back on an earlier one. */
  accept({ pledge, share }: TermMessage): void {
    const own = this.pledgeOn(pledge.term.branch);
    if (own && (pledge.epoch < own.epoch || compareTerms(pledge.term, own.term) < 0)) return;
    const others = this.ticket.shares.filter(({ keyId }) => keyId !== share?.keyId);
    this.commit(pledge, share ? [share, ...others].slice(0, SHARES_KEPT) : others);
  }

  /** Takes note of a newer term of this branch. Whoever tells of it, some elected host issued it. */
  learn(term: Term): void {
    const { pledge } = this;
    if (pledge?.term.branch === term.branch && compareTerms(term, pledge.term) > 0)
      this.commit({ epoch: Math.max(pledge.epoch, term.epoch), term });
  }

  /** From now on, no host below this epoch has this device's support. */
  promise(epoch: number): void {
    const { pledge } = this;
    if (pledge && epoch > pledge.epoch) this.commit({ ...pledge, epoch });
  }

  /** For a device that has no say in who hosts. */
  keepSeatOnly(outline: Ticket['outline']): void {
    this.update({ outline, pledges: [], shares: [] });
  }

  shareOf(keyId: string): KeyShare | undefined {
    return this.ticket.shares.find((share) => share.keyId === keyId);
  }

  /** Call again after a failure, until the disk works. */
  save(): void {
    const { ticket } = this;
    void this.disk.keep('ticket', ticket).then((isKept) => {
      if (isKept) this.storedPledge = ticket.pledges[0] ?? null;
      this.wake();
    });
  }

  private commit(pledge: Pledge, shares = this.ticket.shares): void {
    const others = this.ticket.pledges.filter(({ term }) => term.branch !== pledge.term.branch);
    this.update({ pledges: [pledge, ...others].slice(0, BRANCHES_KEPT), shares });
  }

  private update(changes: Partial<Ticket>): void {
    this.ticket = { ...this.ticket, ...changes };
    this.save();
  }
}
