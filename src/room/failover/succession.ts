import type { ModeIdentity } from '../../engine';
import type { Device } from '../device';
import type { Connection, Connections } from '../host/connection';
import { canPlay } from '../host/versions';
import { knownDevices, memberAt, type DeviceId, type Room } from '../model/room';
import type { HostReport, TermMessage } from '../protocol/messages';
import { firstTerm, hasMajority } from '../protocol/term';
import type { Takeover } from './candidate';
import { Election } from './election';
import { Replicator } from './replicator';
import { givesWay } from './rivals';

const FOLLOWERS = 2;
/** Above this many devices only one holder gets standby links, which cost it traffic even when idle. */
const SMALL_ROOM = 20;

type Devices = ReadonlySet<DeviceId>;

/** A host's provision for its own loss: it keeps voters and holders ready, and knows when to give way. */
export class Succession {
  election: Election;
  readonly replicator: Replicator;
  private announced: { name: string; message: Omit<TermMessage, 'share'> } | null = null;

  /** `connections` has only the devices that may host. */
  constructor(
    private readonly device: Device,
    private readonly connections: Connections,
    { checkpoint, cause, epoch }: Takeover,
  ) {
    this.election = new Election(device.id, connections, epoch, checkpoint.term);
    this.replicator = new Replicator(device);
    if (cause !== 'new' && cause !== 'carry-on') this.replicator.savedTerm = checkpoint.term;
  }

  /**
   * Chooses followers and holders, and brings every guest's pledge up to date. `mode` is the running
   * match's. `answering` are those heard so lately that they would store a new term.
   */
  update(
    room: Room,
    mode: (ModeIdentity & { realTime?: boolean }) | undefined,
    { heard, answering }: { heard: Devices; answering: Devices },
    now: number,
  ): void {
    const { election, replicator } = this;
    replicator.appoint(election.isElected ? this.chooseFollowers(room, mode, heard) : []);
    const holders = replicator.settle(
      election.term.holders,
      election.reliedOn,
      !!mode?.realTime,
      now,
    );
    election.revise(room, holders, answering, now);
    this.announce();
  }

  /** Makes this device the only voter of a new branch. */
  branchOff(branch: string): void {
    const { id } = this.device;
    const { epoch } = this.election;
    this.election = new Election(id, this.connections, epoch, firstTerm(branch, epoch, id));
  }

  /** `runningMs` is null for a host that is not in charge. */
  report(room: Room, runningMs: number | null, heard: Devices): HostReport {
    const { epoch, term } = this.election;
    const { savedTerm } = this.replicator;
    return {
      t: 'report',
      role: 'host',
      device: this.device.id,
      pledge: { epoch, term: savedTerm?.branch === term.branch ? savedTerm : term },
      runningMs,
      hears: heard.size,
      isOriginal: room.branch === room.id && heard.size * 2 > knownDevices(room).length,
    };
  }

  /** Whether another host has the better claim, or was elected after this one. */
  isSuperseded(room: Room, runningMs: number | null, heard: Devices, now: number): boolean {
    const { contacts, voter } = this.device;
    const isBeaten = contacts.reporting('host').some(({ report, reportAt }) => {
      const theirsMs = report.runningMs === null ? null : report.runningMs + now - reportAt;
      return givesWay(this.report(room, runningMs, heard), { ...report, runningMs: theirsMs });
    });
    if (isBeaten || runningMs !== null) return isBeaten;
    const newer = [
      ...contacts.all.flatMap(({ report }) => report?.pledge ?? []),
      ...[...this.connections.values()].flatMap(({ stored }) => stored.pledge ?? []),
    ].find((pledge) => this.election.isOutdatedBy(pledge));
    if (newer) voter.learn(newer.term);
    return newer !== undefined;
  }

  /** Whether the guests that are heard could elect one of their own. */
  couldGuestsGoOn(heard: Devices): boolean {
    const term = this.replicator.savedTerm;
    const votes = (guest: DeviceId): boolean =>
      guest !== this.device.id &&
      heard.has(guest) &&
      this.election.isPledged(this.connections.get(guest)!);
    return !!term && term.holders.some(votes) && hasMajority(term, votes);
  }

  /** Gives a holder the key and this device's vote, once `revision` is safe. Returns whether it did. */
  bequeath(revision: number): boolean {
    const { election, replicator } = this;
    const { term } = election;
    const heir = replicator.followers.find(
      ({ connection }) =>
        term.holders.includes(connection.device) &&
        connection.stored.pledge?.term.serial === term.serial,
    );
    if (!heir || !election.isSettled || replicator.safeRevision < revision) return false;
    heir.connection.send({ t: 'bequest', key: replicator.key!.key });
    return true;
  }

  /** A big screen first, since it is seldom put in a pocket; then those who follow already. */
  private chooseFollowers(
    room: Room,
    mode: ModeIdentity | undefined,
    heard: Devices,
  ): Connection[] {
    const isScreen = ({ device }: Connection): boolean => memberAt(room, device)?.kind === 'screen';
    const isFit = (guest: Connection): boolean =>
      !guest.isLocal &&
      guest.sent.term !== null &&
      guest.contact.channel.isOpen &&
      heard.has(guest.device) &&
      this.election.isPledged(guest) &&
      (memberAt(room, guest.device)?.presence ?? 'left') !== 'left' &&
      (!mode || canPlay(guest, mode));
    const all = [...this.connections.values()];
    const present = this.replicator.followers
      .map(({ connection }) => connection)
      .filter((guest) => all.includes(guest) && isFit(guest));
    const others =
      present.length < FOLLOWERS ? all.filter(isFit).sort((a, b) => a.device - b.device) : [];
    const best = new Set([...all.filter(isScreen).filter(isFit), ...present, ...others]);
    return [...best].slice(0, FOLLOWERS);
  }

  /** Asks each guest for its pledge to the newest term on disk, and gives it its share of the key. */
  private announce(): void {
    const { replicator, election, connections } = this;
    const { savedTerm: term, key } = replicator;
    if (term?.branch !== election.term.branch) return;
    const followers = replicator.followers.map(({ connection }) => connection.device);
    const standby = followers.slice(0, connections.size > SMALL_ROOM ? 1 : FOLLOWERS);
    const name = `${term.branch} ${term.epoch} ${term.serial} ${election.epoch} ${standby} ${key?.id}`;
    if (this.announced?.name !== name) {
      const pledge = { epoch: election.epoch, term };
      this.announced = { name, message: { t: 'term', pledge, standby } };
    }
    for (const connection of connections.values()) {
      if (!connection.isWelcomed || connection.sent.term === this.announced) continue;
      connection.sent.term = this.announced;
      const share = key && { keyId: key.id, ...key.shareFor(connection.device) };
      connection.send({ ...this.announced.message, share });
    }
  }
}
