import type { ModeIdentity } from '../../engine';
import type { Device } from './device';
import type { Connection, Connections } from '../peers/connection';
import { canPlay } from '../peers/versions';
import { rootOf } from '../model/branch';
import { HOSTS_REMEMBERED } from '../model/members';
import { knownDevices, type DeviceId, type Room } from '../model/room';
import type { HostReport, TermMessage } from '../protocol/messages';
import { firstTerm, hasMajority } from '../protocol/term';
import type { Takeover } from './candidate';
import type { Contact } from '../peers/contact';
import { Election } from './election';
import { Followers } from './followers';
import { Replicator } from './replicator';
import { givesWay } from './rivals';
import { Strain } from './strain';

/** An owner who only glances at their phone does not get the room back. */
const BACK_FOR_MS = 5000;
/** If the next host fails to take the room, the lobby must not falter over and over. */
const PASS_ON_EVERY_MS = 60_000;

type Devices = ReadonlySet<DeviceId>;

/** A host's provision for its own loss: it keeps voters and holders ready, and knows when to give way. */
export class Succession {
  election: Election;
  readonly replicator: Replicator;
  readonly strain: Strain;
  /** A match has run on this host, on its present branch. */
  hasPlayed = false;
  private readonly followers: Followers;
  private announced: { name: string; message: Omit<TermMessage, 'share'> } | null = null;

  /** `connections` has only the devices that may host. */
  constructor(
    private readonly device: Device,
    private readonly connections: Connections,
    { checkpoint, cause, epoch }: Takeover,
  ) {
    this.election = new Election(device.id, connections, epoch, checkpoint.term);
    this.replicator = new Replicator(device);
    this.strain = new Strain(device, connections);
    this.followers = new Followers(connections, this.strain);
    if (cause !== 'new' && cause !== 'carry-on') this.replicator.savedTerm = checkpoint.term;
  }

  /**
   * Chooses followers and holders, and brings every guest's pledge up to date. `mode` is the running
   * match's. `answering` are those heard so lately that they would store a new term.
   */
  update(
    room: Room,
    mode: (ModeIdentity & { realTime?: object }) | undefined,
    { heard, answering }: { heard: Devices; answering: Devices },
    now: number,
  ): void {
    const { election, replicator } = this;
    const guests = { heard, isPledged: (guest: Connection) => election.isPledged(guest) };
    replicator.appoint(
      election.isElected ? this.followers.choose(room, mode, this.following, guests, now) : [],
    );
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
    this.hasPlayed = false;
  }

  /** `runningMs` is null for a host that is not in charge. */
  report(room: Room, runningMs: number | null, heard: Devices): HostReport {
    const { epoch, term } = this.election;
    const { savedTerm } = this.replicator;
    const known = knownDevices(room);
    const hasMost = heard.size * 2 > known.length;
    const hasFormerHosts =
      room.hosts.length < HOSTS_REMEMBERED &&
      room.hosts.every((host) => heard.has(host) || !known.includes(host));
    return {
      t: 'report',
      role: 'host',
      device: this.device.id,
      pledge: { epoch, term: savedTerm?.branch === term.branch ? savedTerm : term },
      runningMs,
      hears: heard.size,
      isOriginal: hasMost && rootOf(room.branch) === room.id,
      isSound: hasMost && hasFormerHosts,
      hasPlayed: this.hasPlayed,
    };
  }

  /** Whether another host has the better claim, or was elected after this one. */
  isSuperseded(
    room: Room,
    { runningMs, isRecovering }: { runningMs: number | null; isRecovering: boolean },
    heard: Devices,
    now: number,
  ): boolean {
    const { contacts, voter } = this.device;
    const isBeaten = contacts.reporting('host').some(({ report, reportAt }) => {
      // Sleepers may have woken to an old lobby while this host slept in its match.
      const isOldLobby =
        !report.hasPlayed && room.forks?.some(({ branch }) => branch === report.pledge.term.branch);
      if (isOldLobby && isRecovering && this.hasPlayed) return false;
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

  /** Whether the guests would be left without a room, since they cannot reach each other. */
  get hasNoHeir(): boolean {
    const tried = this.followers.onStandby(this.following);
    return tried.length > 0 && tried.every((follower) => this.followers.isOutOfReach(follower));
  }

  /** Gives the room to a holder that most guests reach, once `revision` is safe. Returns whether it did. */
  handOver(revision: number, heard: Devices): boolean {
    const reach = (follower: Connection): number => this.followers.reachOf(follower, heard);
    return this.following
      .filter((follower) => reach(follower) > 1 / 2)
      .sort((a, b) => reach(b) - reach(a))
      .some((heir) => this.giveKey(heir, revision, true));
  }

  /** The same for the next host between games, unless that would leave anyone behind. */
  passOn(room: Room, revision: number, heard: Devices, now: number): boolean {
    const { device, followers } = this;
    const next = followers.nextHost(room, heard);
    if (!next || now < next.since + BACK_FOR_MS || now < device.passedOnAt + PASS_ON_EVERY_MS)
      return false;
    const mode = device.platform.modes.find(({ id }) => id === room.mode)!;
    const isArriving = ({ trust, channel }: Contact): boolean =>
      trust !== 'member' && channel.isOpen;
    const isFit = canPlay(next, mode) && followers.reachOf(next, heard) === 1;
    if (!isFit || device.contacts.all.some(isArriving) || !this.giveKey(next, revision, false))
      return false;
    device.passedOnAt = now;
    return true;
  }

  private get following(): Connection[] {
    return this.replicator.followers.map(({ connection }) => connection);
  }

  private giveKey(heir: Connection, revision: number, isLeaving: boolean): boolean {
    const { election, replicator } = this;
    const { term } = election;
    const isHolder =
      term.holders.includes(heir.device) && heir.stored.pledge?.term.serial === term.serial;
    if (!isHolder || !election.isSettled || replicator.safeRevision < revision) return false;
    heir.send({ t: 'handover', key: replicator.key!.key, isLeaving });
    return true;
  }

  /** Asks each guest for its pledge to the newest term on disk, and gives it its share of the key. */
  private announce(): void {
    const { replicator, election, connections } = this;
    const { savedTerm: term, key } = replicator;
    if (term?.branch !== election.term.branch) return;
    const standby = this.followers.onStandby(this.following).map(({ device }) => device);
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
