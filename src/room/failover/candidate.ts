import type { Device } from './device';
import { carryOn } from '../model/branch';
import { changeHost, memberByLabel } from '../model/members';
import type { DeviceId, Room } from '../model/room';
import type { Handover, LostReport } from '../protocol/messages';
import { joinKey, randomHex } from '../protocol/secrets';
import { epochAbove, firstTerm, hasMajority, type Term } from '../protocol/term';
import { bareCheckpoint, type SavedRoom } from './checkpoint';
import type { Reporting } from '../peers/contacts';

/** How long a candidate leaves it to a better one, who may have too few voters in reach. */
const DEFER_MS = 2500;
const CLAIM_EVERY_MS = 1000;
/** After "Carry on here", how long to wait for a second share of the key. */
const SHARE_PATIENCE_MS = 2500;

/** The reason why a device begins to host, and what from. */
export interface Takeover extends SavedRoom {
  cause: 'new' | 'reload' | 'election' | 'handover' | 'carry-on';
  epoch: number;
}

type Peer = Reporting<'lost'>;

/** Who should host, best first: the host itself, then the holders, then by how much they have. */
function byFitness(term: Term): (a: LostReport, b: LostReport) => number {
  const rank = ({ copy, device, edition }: LostReport): number[] => [
    copy === 'whole' ? 1 + Number(device === term.electorates.at(-1)!.host) : 0,
    copy === 'whole' ? -term.holders.indexOf(device) : edition,
    Number(copy !== null),
    -device,
  ];
  return (a, b) => {
    const [first, second] = [rank(a), rank(b)];
    return second.map((value, at) => value - first[at]!).find(Boolean) ?? 0;
  };
}

/** What a guest does once its host is lost: it votes, and with a copy of the room it may stand. */
export class Candidate {
  /** When a person last pressed "Carry on here", on this device or one that passed it on. */
  private pressedAt: number | null = null;
  /** Whether a better peer was asked to carry on instead. Null until that is decided. */
  private isPassedOn: boolean | null = null;
  private readySince: number | null = null;
  private claimedAt = -Infinity;

  constructor(private readonly device: Device) {}

  /** Null for a device that has never been a full member. */
  report(): LostReport | null {
    const { voter, holder, disk, room, hosted, isHostedWhole, id } = this.device;
    const { pledge } = voter;
    if (!pledge || !room) return null;
    const isHolder = pledge.term.holders.includes(id) && this.keyId !== null;
    const copy = isHostedWhole || isHolder ? 'whole' : hosted || holder.copy ? 'stale' : null;
    return {
      t: 'report',
      role: 'lost',
      device: id,
      pledge,
      canVote: disk.works,
      copy,
      edition: room.edition,
      needs: isHostedWhole ? null : this.keyId,
      shares: voter.ticket.shares.map(({ keyId }) => keyId),
    };
  }

  /** Whether someone in reach has the running match, and two have a share of its key. */
  wouldKeepMatch(): boolean {
    if (!this.device.room?.match) return true;
    const reports = [this.report()!, ...this.peers().map(({ report }) => report)];
    const sharers = (keyId: string): Set<DeviceId> =>
      new Set(reports.filter(({ shares }) => shares.includes(keyId)).map(({ device }) => device));
    return reports.some(
      ({ copy, needs }) => copy === 'whole' && (!needs || sharers(needs).size > 1),
    );
  }

  pressCarryOn(): void {
    this.pressedAt ??= this.device.platform.clock.now();
    this.claimedAt = -Infinity;
  }

  rest(): void {
    this.pressedAt = this.isPassedOn = this.readySince = null;
  }

  /** Call often while the host is lost. Returns how this device is to host, once it is. */
  step(now: number): Takeover | null {
    const { voter, contacts } = this.device;
    for (const { report } of contacts.all) if (report) voter.learn(report.pledge.term);
    const peers = this.peers();
    for (const peer of peers) this.answer(peer);
    const own = this.report();
    if (!own) return null;

    const order = byFitness(own.pledge.term);
    const better = peers.filter(({ report }) => order(report, own) < 0);
    better.sort((a, b) => order(a.report, b.report));
    if (this.pressedAt === null) return this.stand(now, own, peers, better);
    const waitedMs = now - this.pressedAt;
    if (this.isPassedOn === null) better[0]?.send({ t: 'carry-on' });
    this.isPassedOn ??= better.length > 0;
    if (this.isPassedOn && waitedMs < 2 * SHARE_PATIENCE_MS) return null;
    const saved = this.open(now, peers);
    const mayYetOpen = this.keyId !== null && peers.length > 0 && waitedMs < SHARE_PATIENCE_MS;
    return !saved && mayYetOpen ? null : this.branchOff(saved ?? this.device.hosted, peers);
  }

  /** The host hands over. If it leaves it never votes again, so its vote passes to this device. */
  inherit({ key, isLeaving }: Handover): Takeover | null {
    const saved = this.device.holder.open(key);
    if (!saved) return null;
    const { id, voter } = this.device;
    const leaver = saved.checkpoint.room.hosts[0];
    const { term } = voter.pledge!;
    const electorates = term.electorates.map((electorate) =>
      isLeaving && electorate.host === leaver ? { ...electorate, host: id } : electorate,
    );
    return this.takeOver('handover', saved, { ...term, electorates }, []);
  }

  /** Null unless the copy is of the present branch. */
  private get keyId(): string | null {
    const keyId = this.device.holder.copy?.keyId;
    return keyId?.startsWith(`${this.device.voter.pledge?.term.branch}/`) ? keyId : null;
  }

  private peers(): Peer[] {
    const { contacts, voter } = this.device;
    const branch = voter.pledge?.term.branch;
    return contacts.reporting('lost').filter(({ report }) => report.pledge.term.branch === branch);
  }

  /** Giving a share is a promise too, so a host that is still there has to change its key. */
  private answer(peer: Peer): void {
    const { voter } = this.device;
    if (peer.take('carry-on') && this.pressedAt === null) this.pressCarryOn();
    const claim = peer.take('claim');
    const share = claim && voter.shareOf(claim.keyId);
    if (!share) return;
    voter.promise(Math.max(claim.epoch, epochAbove(voter.pledge!.term.epoch, peer.report.device)));
    peer.send({ t: 'share', share });
  }

  private stand(now: number, own: LostReport, peers: Peer[], better: Peer[]): Takeover | null {
    const { term } = own.pledge;
    const votes = (device: DeviceId): boolean =>
      device === own.device ||
      peers.some(({ report }) => report.device === device && report.canVote);
    const isReady = own.copy === 'whole' && own.canVote && hasMajority(term, votes);
    this.readySince = isReady ? (this.readySince ?? now) : null;
    if (this.readySince === null) return null;
    const defers = better.some(({ report }) => report.copy === 'whole' && report.canVote);
    if (defers && now - this.readySince < DEFER_MS) return null;
    const saved = this.open(now, peers);
    // A checkpoint of this device's own may be of a term that it never got to announce.
    const newest = this.device.isHostedWhole ? saved!.checkpoint.term : term;
    return saved && this.takeOver('election', saved, newest, peers);
  }

  /** The best state that this device can open. Asks the peers for a share while there is none. */
  private open(now: number, peers: Peer[]): SavedRoom | null {
    const { holder, voter, hosted, isHostedWhole } = this.device;
    if (isHostedWhole) return hosted;
    const { keyId } = this;
    const own = keyId === null ? undefined : voter.shareOf(keyId);
    if (!own) return null;
    for (const peer of peers) {
      const share = peer.take('share')?.share;
      const saved = share?.keyId === keyId && share.x !== own.x && holder.open(joinKey(own, share));
      if (saved) return saved;
    }
    if (now - this.claimedAt < CLAIM_EVERY_MS) return null;
    this.claimedAt = now;
    for (const peer of peers)
      peer.send({ t: 'claim', epoch: this.nextEpoch([]), keyId: own.keyId });
    return null;
  }

  private nextEpoch(peers: Peer[]): number {
    const { voter, id } = this.device;
    const epochs = peers.map(({ report }) => report.pledge.epoch);
    return epochAbove(Math.max(voter.pledge!.epoch, ...epochs), id);
  }

  private takeOver(
    cause: Takeover['cause'],
    saved: SavedRoom,
    term: Term,
    peers: Peer[],
  ): Takeover {
    const { platform, voter, id } = this.device;
    const epoch = this.nextEpoch(peers);
    voter.promise(epoch);
    const room = changeHost(saved.checkpoint.room, id);
    const checkpoint = { ...saved.checkpoint, room, term, keySeed: randomHex(platform) };
    return { ...saved, checkpoint, cause, epoch };
  }

  /** Goes on from the newest room that it knows, with as much of an opened state as still fits. */
  private branchOff(saved: SavedRoom | null, peers: Peer[]): Takeover {
    const { platform, id, label } = this.device;
    const [seen, opened] = [this.device.room!, saved?.checkpoint.room];
    const isOpenedNewer = opened?.branch === seen.branch && opened.edition >= seen.edition;
    const newest: Room = isOpenedNewer && memberByLabel(opened, label) ? opened : seen;
    const present = [id, ...peers.map(({ report }) => report.device)];
    const room = carryOn(changeHost(newest, id), randomHex(platform, 8), present);
    const hasMatch = saved && opened?.match?.id === room.match?.id;
    const attachment = saved?.attachment?.id === room.attachment?.id ? saved?.attachment : null;
    const checkpoint = {
      ...bareCheckpoint(platform, room),
      ...(hasMatch && { match: saved.checkpoint.match, ledgers: saved.checkpoint.ledgers }),
      term: firstTerm(room.branch, id, id),
    };
    return { checkpoint, attachment: attachment ?? null, cause: 'carry-on', epoch: id };
  }
}
