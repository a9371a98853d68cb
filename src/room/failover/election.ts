import type { Connection, Connections } from '../peers/connection';
import { memberAt, type DeviceId, type Room } from '../model/room';
import { compareTerms, epochAbove, hasMajority, hostOfEpoch, roundOf } from '../protocol/term';
import type { Electorate, Pledge, Term } from '../protocol/term';

/** Each change of voters is a write on every device, so newcomers share one. */
const ELECTORATE_EVERY_MS = 300;
/** No honest guest has seen this many failed elections. Outbidding it could use up the epochs. */
const MAX_ROUNDS_AHEAD = 1000;

/**
 * A host's side of the vote. It is elected once a majority has pledged to its epoch, and may then
 * issue terms. A term is in force once a majority has stored it.
 */
export class Election {
  /**
   * The guests who must hold a revision before it is safe: the holders of the term in force and of
   * all issued since, as a successor could be elected under any of them. Null before the first.
   */
  reliedOn: ReadonlySet<DeviceId> | null = null;
  private wasElected: boolean;
  private termInForce: Term | null = null;
  private electorateAt = -Infinity;

  constructor(
    private readonly me: DeviceId,
    private readonly connections: Connections,
    public epoch: number,
    public term: Term,
  ) {
    this.wasElected = this.isElected;
  }

  get isElected(): boolean {
    return this.term.epoch === this.epoch;
  }

  /** The newest term is in force. */
  get isSettled(): boolean {
    return this.termInForce === this.term;
  }

  isVoter(device: DeviceId): boolean {
    const isListed = this.term.electorates.some(({ guests }) => guests.includes(device));
    return isListed || !this.isSettled;
  }

  /** Whether this guest has pledged to the present epoch, and could store more. */
  isPledged(connection: Connection): boolean {
    return this.pledgeOf(connection)?.epoch === this.epoch;
  }

  /** Whether these devices are enough that no others can have chosen a new host. */
  isBackedBy(devices: ReadonlySet<DeviceId>): boolean {
    const backs = (device: DeviceId): boolean => {
      const pledge = devices.has(device) && this.pledgeOf(this.connections.get(device));
      return device === this.me || (!!pledge && hostOfEpoch(pledge.epoch) === this.me);
    };
    return this.wasElected && hasMajority(this.term, backs);
  }

  /** A term of this branch that is newer than ours shows that another host was elected. */
  isOutdatedBy({ term }: Pledge): boolean {
    return term.branch === this.term.branch && compareTerms(term, this.term) > 0;
  }

  count(): void {
    for (const connection of this.connections.values()) {
      const epoch = this.pledgeOf(connection)?.epoch ?? 0;
      // The guest promised itself to a candidate that did not win, so it needs a higher bid.
      if (epoch > this.epoch && roundOf(epoch) < roundOf(this.epoch) + MAX_ROUNDS_AHEAD) {
        this.epoch = epochAbove(epoch, this.me);
        this.reliedOn = null;
      }
    }
    const pledged = (device: DeviceId): Pledge | null => {
      const pledge = this.pledgeOf(this.connections.get(device));
      return pledge?.epoch === this.epoch && !this.isOutdatedBy(pledge) ? pledge : null;
    };
    if (!this.isElected) {
      if (!hasMajority(this.term, (device) => device === this.me || !!pledged(device))) return;
      this.wasElected = true;
      this.issue({ holders: this.term.holders.filter((device) => device !== this.me) });
    } else if (!this.isSettled) {
      const hasStored = (device: DeviceId): boolean => {
        const pledge = pledged(device);
        return !!pledge && compareTerms(pledge.term, this.term) === 0;
      };
      if (!hasStored(this.me) || !hasMajority(this.term, hasStored)) return;
      this.termInForce = this.term;
      this.reliedOn = new Set(this.term.holders);
    }
  }

  /** Issues a new term if the voters or `holders` have changed, and those `answering` can store it. */
  revise(room: Room, holders: DeviceId[], answering: ReadonlySet<DeviceId>, now: number): void {
    if (!this.isElected) return;
    let { electorates } = this.term;
    if (this.isSettled) {
      const present = electorates.at(-1)!;
      const isDue = now - this.electorateAt >= ELECTORATE_EVERY_MS;
      const next = isDue ? this.nextElectorate(room, present) : present;
      if (next !== present) electorates = [present, next];
      else if (electorates.length > 1) electorates = [present];
    }
    const isSame = electorates === this.term.electorates && `${holders}` === `${this.term.holders}`;
    if (isSame || !this.isBackedBy(answering)) return;
    if (electorates.at(-1) !== this.term.electorates.at(-1)) this.electorateAt = now;
    this.issue({ electorates, holders });
  }

  private pledgeOf(connection: Connection | undefined): Pledge | null {
    const { pledge, canStore } = connection?.stored ?? {};
    return canStore && pledge?.term.branch === this.term.branch ? pledge : null;
  }

  private issue(changes: Partial<Term>): void {
    this.term = { ...this.term, ...changes, epoch: this.epoch, serial: this.term.serial + 1 };
    this.reliedOn &&= new Set([...this.reliedOn, ...this.term.holders]);
  }

  /** The guests who are here. Two stay voters even while away, so that they can go on without us. */
  private nextElectorate(room: Room, present: Electorate): Electorate {
    const presenceOf = (device: DeviceId): string | undefined => memberAt(room, device)?.presence;
    const mayVote = (device: DeviceId): boolean =>
      device !== this.me &&
      (presenceOf(device) ?? 'left') !== 'left' &&
      this.connections.get(device)?.stored.canStore !== false;
    const isHere = (device: DeviceId): boolean => mayVote(device) && presenceOf(device) !== 'away';
    const here = new Set(present.guests.filter(isHere));
    let isSame = present.host === this.me && here.size === present.guests.length;
    for (const guest of this.connections.values()) {
      if (here.has(guest.device) || !this.isPledged(guest) || !isHere(guest.device)) continue;
      here.add(guest.device);
      isSame = false;
    }
    if (isSame) return present;
    const guests = [...new Set([...here, ...present.guests.filter(mayVote)])]
      .slice(0, Math.max(2, here.size))
      .sort((a, b) => a - b);
    isSame = present.host === this.me && `${guests}` === `${present.guests}`;
    return isSame ? present : { host: this.me, guests };
  }
}
