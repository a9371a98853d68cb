import type { SeatId } from '../../engine';
import { Kind } from '../channel';
import type { Platform } from '../platform';
import { derive, randomWord, seal, unseal } from '../secrets';
import { findMember, readCheckpoint, type Checkpoint, type Claim } from '../state';
import type { Connection } from './connection';
import type { Table } from './table';

interface Term {
  id: number;
  heir: Connection;
  sentRevision: number;
  heldRevision: number;
}

/**
 * Keeps one guest, the heir, supplied with sealed snapshots, and the others with their key.
 *
 * The room's `claims` list every heir who might still win a vote. While an earlier heir's stands,
 * nothing counts as safe, because that heir would resume from an older snapshot.
 */
export class Succession {
  #term: Term | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly table: Table,
    private readonly connections: ReadonlyMap<SeatId, Connection>,
  ) {}

  get heir(): Connection | null {
    return this.#term?.heir ?? null;
  }

  /** The newest revision that would survive losing this host. */
  get safeRevision(): number {
    if (this.table.room.claims.some((claim) => claim.term !== this.#term?.id)) return 0;
    return this.#term?.heldRevision ?? Infinity;
  }

  /** Guests who could take the job, the best first: a big screen is seldom put in a pocket. */
  candidates(): Connection[] {
    const rank = ({ member }: Connection): number =>
      member.kind === 'screen' ? 0 : member.presence === 'here' ? 1 : 2;
    return this.#guests()
      .filter(({ member, channel }) => member.presence !== 'away' && channel.open)
      .sort((a, b) => rank(a) - rank(b) || a.member.id - b.member.id);
  }

  /** Replaces an heir who has gone, and sends the heir what it lacks. */
  update(): void {
    const { heir } = this;
    const stays = heir?.channel.open && heir.member.presence !== 'away';
    if (!stays) this.appoint(this.candidates()[0]);
    this.#retireClaims();
    const term = this.#term;
    if (!term || term.heldRevision !== term.sentRevision) return;
    // A newcomer is welcomed once the heir knows of it, and gets its vote with no further change.
    const isStale = term.sentRevision < this.table.room.revision || !this.#isClaimCurrent(term);
    if (isStale) this.#sendSnapshot(term);
  }

  /** Sends the room as it stands, even if the heir has yet to confirm the last snapshot. */
  sendNow(): void {
    if (this.#term) this.#sendSnapshot(this.#term);
  }

  /** Begins a term, with a new key. */
  appoint(heir: Connection | undefined): void {
    this.#term = heir
      ? { id: randomWord(this.platform), heir, sentRevision: 0, heldRevision: 0 }
      : null;
    if (!this.#term) return;
    this.#sendSnapshot(this.#term);
    for (const guest of this.#guests()) this.brief(guest);
  }

  /** Tells a guest other than the heir where to keep its standby link, and the key. */
  brief(guest: Connection): void {
    const term = this.#term;
    if (!term || guest.member === term.heir.member || guest.isLocal) return;
    guest.send({
      t: 'standby',
      term: term.id,
      heir: term.heir.member.id,
      key: this.#keyOf(term.id),
    });
  }

  held(from: Connection, termId: number, revision: number): void {
    const term = this.#term;
    if (term?.heir !== from || term.id !== termId || revision !== term.sentRevision) return;
    term.heldRevision = revision;
    const { room } = this.table;
    const latest = room.claims.findLast((claim) => claim.term === termId);
    room.claims = room.claims.filter((claim) => claim.term !== termId || claim === latest);
  }

  released(termId: number): void {
    if (this.#term?.id === termId) this.appoint(this.candidates()[0]);
  }

  /** Carries the set-up of a standby link between the heir and another guest. */
  relay(from: Connection, signal: { term: number; peer: SeatId; code: string }): void {
    const term = this.#term;
    if (term?.id !== signal.term) return;
    const to = from === term.heir ? this.connections.get(signal.peer) : term.heir;
    to?.send({ t: 'signal', term: term.id, peer: from.member.id, code: signal.code });
  }

  /** Gives `heir` the room as it stands, and the key to it. */
  bequeath(heir: Connection): void {
    if (this.#term?.heir === heir) this.#sendSnapshot(this.#term);
    else this.appoint(heir);
    heir.send({ t: 'inherit', key: this.#keyOf(this.#term!.id) });
  }

  /** Opens a snapshot that this host sealed before it reloaded. */
  reclaim(term: number, sealed: Uint8Array): Checkpoint | null {
    return readCheckpoint(unseal(this.#keyOf(term), sealed));
  }

  /** True if an heir and most of its electorate are silent, and so may have gone on without us. */
  mayBeDeposed(isSilent: (seat: SeatId) => boolean): boolean {
    return this.table.room.claims.some(
      (claim) => isSilent(claim.heir) && this.#couldWin(claim, isSilent),
    );
  }

  /** Gives up on every claim so far, after looking for a successor and finding none. */
  forgetClaims(): void {
    this.table.room.claims = [];
    this.#term = null;
  }

  #couldWin({ electorate }: Claim, mayVote: (seat: SeatId) => boolean): boolean {
    const voters = electorate.filter((seat) => !this.#hasLeft(seat) && mayVote(seat));
    return voters.length > 1 && voters.length * 2 > electorate.length;
  }

  #retireClaims(): void {
    const { room } = this.table;
    const lagsBehind = (seat: SeatId): boolean =>
      !this.#term || this.connections.get(seat)?.term !== this.#term.id;
    room.claims = room.claims.filter(
      (claim) =>
        claim.term === this.#term?.id ||
        (!this.#hasLeft(claim.heir) && lagsBehind(claim.heir) && this.#couldWin(claim, lagsBehind)),
    );
  }

  #hasLeft(seat: SeatId): boolean {
    const member = findMember(this.table.room, seat);
    return !member?.credential || member.removed;
  }

  #sendSnapshot(term: Term): void {
    const { room, attachment } = this.table;
    const { heir } = term;
    if (!this.#isClaimCurrent(term)) {
      const electorate = this.#electorate();
      room.claims.push({ term: term.id, heir: heir.member.id, electorate });
      room.revision++;
      heir.send({ t: 'heir', term: term.id, electorate });
    }
    if (room.attachment && heir.sentAttachment !== room.attachment.key) {
      heir.sentAttachment = room.attachment.key;
      heir.channel.sendBytes(Kind.attachment, seal(this.platform, room.attachment.key, attachment));
    }
    term.sentRevision = room.revision;
    heir.send({ t: 'snapshot', revision: room.revision });
    const sealed = seal(this.platform, this.#keyOf(term.id), this.table.checkpoint());
    heir.channel.sendBytes(Kind.snapshot, sealed);
  }

  #isClaimCurrent(term: Term): boolean {
    const latest = this.table.room.claims.at(-1);
    return latest?.term === term.id && latest.electorate.join() === this.#electorate().join();
  }

  #electorate(): SeatId[] {
    return this.#guests()
      .filter(({ member }) => member.presence !== 'away')
      .map(({ member }) => member.id);
  }

  #guests(): Connection[] {
    return [...this.connections.values()].filter(({ isLocal, welcomed }) => welcomed && !isLocal);
  }

  #keyOf(term: number): string {
    return derive(this.table.room.vault, 'term', term);
  }
}
