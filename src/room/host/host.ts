import { Alarm } from '../platform/alarm';
import type { Device } from '../failover/device';
import type { Takeover } from '../failover/candidate';
import { CHECKPOINT_FORMAT, type Checkpoint, type CheckpointFields } from '../failover/checkpoint';
import type { SavedRoom } from '../failover/checkpoint';
import type { Contact } from '../peers/contact';
import { Listing } from '../failover/listing';
import { Succession } from '../failover/succession';
import { carryOn, goOn } from '../model/branch';
import { withFields } from '../model/feature';
import { endIntro } from '../model/games';
import { leave } from '../model/members';
import { isOpenersAlone } from '../model/policy';
import { isPresent, memberAt, type DeviceId, type Room } from '../model/room';
import type { Rejection } from '../protocol/messages';
import { randomHex } from '../protocol/secrets';
import { BEAT_MS, COUNTDOWN_MS, INTRO_MS, MAX_ROLLBACK_MS } from '../protocol/timing';
import { Admission, farewellFor } from './admission';
import { Attendance } from './attendance';
import type { Connection } from '../peers/connection';
import { Contributions } from './contributions';
import type { Driver } from './driver';
import type { HostFeature, HostPart } from './feature';
import { Filter } from './filter';
import { Guard } from './guard';
import { firstState, isInCharge, mayCarryOn, nextState, type HostState } from './lifecycle';
import { PresenceTracker } from './presence';
import { Publisher, type LiveNotes } from './publisher';
import { forward } from './forward';
import { Requests } from './requests';

const REAL_TIME_COPY_MS = 300;
/** A shorter wait for the holders passes as lag: a curtain that flickers would be worse. */
const HICCUP_MS = 700;
/** After a longer one, people's fingers have left the controls. */
const LONG_LAG_MS = 1000;
/** How often to look again while something is expected that sends no message. */
const POLL_MS = 100;
/** How often to look for the sign of life that a deadline waits for. */
const HELD_POLL_MS = 20;
/** A match ticks while its views are at most this far apart. */
const TICKING_MS = 150;
/** A link that is closed at once may lose its last message. */
const FAREWELL_MS = 1000;

export interface HostOptions {
  /** A game alone is not listed at a broker, and its last screen waits for the player. */
  isAlone?: boolean;
  /** Comes after every step. */
  stepped(): void;
}

/** The authority of a room. All that it does happens in `step`. */
export class Host {
  state: HostState;
  /** Rises once in each step that changes the room, the match or the term. */
  revision = 0;
  readonly succession: Succession;
  readonly listing: Listing | null;
  readonly connections = new Map<DeviceId, Connection>();
  readonly parts: HostPart[];
  private readonly admission: Admission;
  private readonly presence: PresenceTracker;
  private readonly attendance: Attendance;
  private readonly requests: Requests;
  private readonly filter: Filter;
  private readonly contributions: Contributions;
  private readonly publisher: Publisher;
  private readonly alarm: Alarm;
  private readonly guard: Guard;
  private readonly keySeed: string;
  /** Where the match stood when this host began, which its predecessor had made safe. */
  private readonly inherited: { matchId?: string; gameTime: number };
  /** What `revision` was last raised for. */
  private revised: unknown[] = [];
  private heard: ReadonlySet<DeviceId> = new Set();
  private inChargeSince: number | null = null;
  private laggingSince: number | null = null;
  private introUntil: number | null = null;
  private dismissedAt: number | null = null;
  private steppedAt = -Infinity;
  private beatAt = -Infinity;
  /** A beat that was left to a tick is made up for, if that tick carries none. */
  private sentBeatAt = -Infinity;

  /** `room` is the takeover's, as `driver` has opened it. */
  constructor(
    private readonly device: Device,
    readonly driver: Driver,
    public room: Room,
    takeover: Takeover,
    private readonly options: HostOptions,
  ) {
    const { platform } = device;
    const { checkpoint, cause } = takeover;
    const now = platform.clock.now();
    const { connections } = this;
    const features: readonly HostFeature[] = platform.features;
    const context = { platform, driver, connections, checkpoint, wake: () => device.wake() };
    const parts = (this.parts = features.flatMap((feature) => feature.host?.(context) ?? []));
    this.follow();
    this.admission = new Admission(device, connections, parts);
    this.succession = new Succession(device, this.admission.eligible, takeover);
    this.attendance = new Attendance(driver, connections, features);
    this.presence = new PresenceTracker(connections, now);
    const contributions = (this.contributions = new Contributions(checkpoint.contributions));
    this.filter = new Filter(device);
    const forCommands = { driver, connections, contributions, features };
    this.requests = new Requests(device, forCommands, this.filter, parts, checkpoint.ledgers);
    this.publisher = new Publisher(platform, driver, contributions, parts, connections);
    const isSuccessor = cause !== 'new' && cause !== 'reload';
    this.listing = options.isAlone ? null : new Listing(device, room, isSuccessor);
    this.keySeed = checkpoint.keySeed;
    this.inherited = { matchId: room.match?.id, gameTime: driver.match?.now ?? 0 };
    this.state = this.begin(cause, now);
    this.guard = new Guard((error) => platform.report(error));
    this.alarm = new Alarm(platform.clock, (at, sleptMs) => this.guardedStep(at, sleptMs));
    this.wake();
  }

  /** Asks for a step. */
  wake(): void {
    this.alarm.at(this.steppedAt + this.stepGapMs);
  }

  /** Gives up this device's seat. The room goes to a holder, if there is one. */
  leave(): void {
    const own = memberAt(this.room, this.device.id);
    if (own) this.room = leave(this.room, own.id, this.device.platform.features);
    this.wake();
  }

  get hasUnfinished(): boolean {
    return this.parts.some((part) => part.hasUnfinished);
  }

  stop(farewell: Rejection | null = null): void {
    this.state = { is: 'stopped', farewell };
    this.alarm.stop();
    this.listing?.close();
    this.device.rendezvous.rest();
  }

  /** Rules that keep throwing end their match. No other exception ends anything. */
  private guardedStep(now: number, sleptMs: number): void {
    this.steppedAt = now;
    // Set first, so that there is a next step whatever becomes of this one.
    this.alarm.at(now + BEAT_MS);
    this.guard.run(() => this.step(now, sleptMs));
    const outcome = this.guard.endStep();
    if (outcome === 'keeps-failing') this.room = this.driver.abandon(this.room);
    if (outcome !== 'fine') this.alarm.at(now + POLL_MS);
    this.options.stepped();
  }

  private step(now: number, sleptMs: number): void {
    const { guard, driver, parts } = this;
    if (sleptMs > 0) guard.runWithRules(() => this.recoverFromSleep(now));
    // Last step's views have gone out, with any record to keep, so the lobby can follow.
    guard.runWithRules(() => driver.match?.isOver && (this.room = driver.finish(this.room)));
    guard.run(() => this.admit(now));
    guard.run(() => (this.room = this.filter.screen(this.room)));
    guard.runWithRules(() => this.listen(now));
    guard.run(() => this.passToFeatures());
    if (this.room.isClosed && this.dismissAll(now)) return this.stop('dismissed');
    guard.runWithRules(() => this.updateLifecycle(now));
    if (this.mustResign(now)) return this.resign();
    guard.runWithRules(() => this.goOnWithoutSleepers(now));
    guard.runWithRules(() => this.play(now));
    guard.runWithRules(() => this.attendance.update(this.room, this.pause === null, now));
    guard.runWithRules(() => this.follow());
    guard.runWithRules(() => this.raiseRevision(now));
    guard.runWithRules(() => this.publish(now));
    for (const part of parts) guard.run(() => part.send?.(this.room, now));
    guard.runWithRules(() => this.replicate(now));
    guard.run(() => this.acknowledge(now));
    guard.runWithRules(() => this.watchStrain());
    if (this.state.is === 'leaving') this.handOver(now, this.state.until);
    else if (this.passesOn(now)) return this.resign();
    else guard.run(() => this.reachOut(now));
    guard.runWithRules(() => this.alarm.at(this.nextDeadline(now)));
  }

  private follow(): void {
    for (const part of this.parts) part.follow?.(this.room);
  }

  private recoverFromSleep(now: number): void {
    this.presence.listeningSince = now;
    this.inChargeSince = null;
    this.listing?.checkSoon();
    this.device.rendezvous.rest();
    if (this.state.is !== 'leaving') this.state = this.begin('reload', now);
  }

  /** A host that nobody can replace is in charge at once, and only its match waits for the others. */
  private begin(cause: Takeover['cause'], now: number): HostState {
    if (!this.isSoleHost)
      return firstState(cause, presentDevices(this.room), now, this.needsCountdown);
    this.attendance.gather(this.room, now);
    return firstState('new', [], now, false);
  }

  private admit(now: number): void {
    const mode = this.driver.identityOf(this.room);
    this.room = this.admission.update(this.room, mode, this.revision + 1, now);
  }

  private listen(now: number): void {
    const { driver, presence, device } = this;
    this.heard = presence.heard(now);
    this.room = presence.update(this.room, driver.match, this.pause === null, now);
    if (!forward(this.room, this.connections).isCarryOnAsked || !this.offersCarryOn(now)) return;
    // A person has chosen to go on with the devices that are here.
    if (!device.disk.works) device.disk.doWithout();
    this.room = carryOn(this.room, randomHex(device.platform, 8), [...this.heard]);
    this.succession.branchOff(this.room.branch);
  }

  private passToFeatures(): void {
    for (const connection of this.connections.values()) {
      if (connection.forFeatures.length === 0) continue;
      for (const message of connection.forFeatures.splice(0))
        for (const part of this.parts) part.receive?.(message, connection);
    }
  }

  /** It does so only once there is something to do, so a host that is merely cut off begins no branch. */
  private goOnWithoutSleepers(now: number): void {
    if (!this.isDozing) return;
    const { device, succession, room, heard } = this;
    const asks = ({ device, isWelcomed, waiting, unanswered }: Connection): boolean =>
      heard.has(device) && (!isWelcomed || waiting.length > 0 || unanswered.length > 0);
    // A guest from another branch enters only a host that is in charge.
    const waitsOutside = ({ report, channel }: Contact): boolean =>
      !!report &&
      report.role !== 'host' &&
      report.pledge.term.branch !== room.branch &&
      channel.isOpen;
    const isNeeded =
      room.match ||
      [...this.connections.values()].some(asks) ||
      device.contacts.all.some(waitsOutside);
    if (!isNeeded) return;
    this.room = goOn(room, randomHex(device.platform, 8), [...heard], succession.election.term);
    succession.branchOff(this.room.branch);
    this.state = { is: 'running' };
    this.inChargeSince = now;
    this.countDown(now);
  }

  /** Sends everyone home. True once they have been told, and nothing is left unfinished. */
  private dismissAll(now: number): boolean {
    this.dismissedAt ??= now;
    for (const connection of this.connections.values())
      if (!connection.isLocal) this.admission.close(connection, 'dismissed');
    return now >= this.dismissedAt + FAREWELL_MS && !this.hasUnfinished;
  }

  private updateLifecycle(now: number): void {
    const { device, room, heard, state } = this;
    const { election } = this.succession;
    const hasLaggedLong = now - (this.laggingSince ?? now) >= LONG_LAG_MS;
    if (hasLaggedLong && this.pause === null) this.countDown(now);
    if (this.pause !== null) this.driver.skipTo(now);
    election.count();
    this.state = nextState(this.state, {
      now,
      heard,
      hasMajority: election.isBackedBy(heard),
      canSave: device.disk.works,
      hasMatch: room.match !== null,
      isUndisputed:
        state.is === 'recovering' && !this.isMatchAtStake && !!this.listing?.wasOursAt(state.since),
      hasLeft: (memberAt(room, device.id)?.presence ?? 'left') === 'left',
    });
    this.succession.hasPlayed ||= this.isInMidMatch;
    this.inChargeSince = isInCharge(this.state) ? (this.inChargeSince ?? now) : null;
  }

  private countDown(now: number): void {
    if (this.needsCountdown) this.state = { is: 'resuming', at: now + COUNTDOWN_MS };
  }

  private mustResign(now: number): boolean {
    const { succession, state, heard } = this;
    if (this.isSoleHost) return false;
    // A host that cannot save leaves it to the guests, if they are enough to choose another.
    const isStuck = !this.device.disk.works && mayCarryOn(state, now);
    if (isStuck && succession.couldGuestsGoOn(heard)) return true;
    const standing = { runningMs: this.runningMs(now), isRecovering: state.is === 'recovering' };
    return state.is !== 'leaving' && succession.isSuperseded(this.room, standing, heard, now);
  }

  private passesOn(now: number): boolean {
    const { state, succession, room, revision } = this;
    if (state.is !== 'running' || room.match || this.requests.queue().length > 0) return false;
    return succession.passOn(room, revision, this.heard, now);
  }

  private watchStrain(): void {
    const { strain } = this.succession;
    if (this.isInMidMatch) strain.note(this.alarm.lateMs);
    else if (!this.room.isPublic) strain.judge();
  }

  private resign(): void {
    if (this.succession.replicator.last) this.device.hosted = this.save();
    this.admission.releaseAll();
    this.stop();
  }

  /** Runs the match up to now, and applies each request at the time it arrived. */
  private play(now: number): void {
    const { driver, requests } = this;
    if (!isInCharge(this.state)) return;
    const runUntil = (time: number): void => {
      if (driver.match) driver.match.isHeld = !!this.options.isAlone || !!this.room.match?.isHeld;
      if (this.pause === null)
        driver.runUntil(Math.min(time, this.attendance.limit), this.gameTimeLimit);
      else driver.skipTo(now);
    };
    for (const [connection, waiting] of requests.queue()) {
      runUntil(waiting.arrivedAt);
      const isAction = typeof waiting.request === 'object' && 'action' in waiting.request;
      if (isAction && this.isAhead) continue;
      const wasPaused = this.room.pausedBy !== null;
      this.room = requests.settle(this.room, connection, waiting, this.revision + 1);
      if (wasPaused && this.room.pausedBy === null) this.countDown(now);
    }
    runUntil(now);
    this.introUntil = this.room.match?.isIntro ? (this.introUntil ?? now + INTRO_MS) : null;
    if (now >= (this.introUntil ?? Infinity))
      [this.room, this.introUntil] = [endIntro(this.room), null];
    for (const part of this.parts) this.room = part.update?.(this.room, now) ?? this.room;
    driver.followLanguages(this.room, () => this.wake());

    // Not in a pause, so that people who drop out during one end no phase early.
    if (this.pause !== null) return;
    driver.tellPresences(this.room, this.connections);
    this.room = driver.seatLatecomers(this.room);
  }

  private raiseRevision(now: number): void {
    const { match } = this.driver;
    const { election, replicator } = this.succession;
    // The clock counts as a change now and then, since a successor needs it. Alone it matters only
    // while a deadline is ahead, or a reload would win time.
    const everyMs = this.isRealTime ? REAL_TIME_COPY_MS : 2 * BEAT_MS;
    const isDue = now - (replicator.last?.at ?? -Infinity) >= everyMs;
    const clock =
      isDue && (!this.options.isAlone || match?.nextAt()) ? match?.now : this.revised[0];
    const parts = [clock, match?.revision, this.room, election.term, this.requests.count];
    if (parts.every((part, index) => part === this.revised[index])) return;
    this.revised = parts;
    this.revision++;
  }

  private publish(now: number): void {
    const { room, admission, publisher, countdownTo } = this;
    admission.limitMessages(room);
    const welcomed = admission.welcome(room, this.succession.replicator.safeRevision);
    if (now >= this.beatAt + BEAT_MS) this.beatAt = now;
    const { isTicking } = this;
    if (isTicking) this.requests.answer(room, this.succession.replicator.safeRevision);
    const beats = !isTicking && this.sentBeatAt !== this.beatAt;
    if (beats) this.sentBeatAt = this.beatAt;
    for (const connection of beats ? this.connections.values() : welcomed)
      if (connection.isWelcomed) connection.beat(this.driver.match?.now ?? 0);
      else if (this.state.is === 'doubting') connection.send({ t: 'wait' });
    const pause = this.isDozing ? null : this.pause;
    this.laggingSince = pause === 'lagging' ? (this.laggingSince ?? now) : null;
    const isHiccup = this.laggingSince !== null && now - this.laggingSince < HICCUP_MS;
    publisher.isBehind ||= welcomed.length > 0;
    const notes = {
      pause: isHiccup ? null : pause,
      countdown: countdownTo === null ? null : Math.max(0, Math.ceil((countdownTo - now) / 1000)),
      mayCarryOn: this.offersCarryOn(now),
      isLeftToBots: !!this.driver.match?.isLeftToBots,
    };
    publisher.publish(
      room,
      withFields<LiveNotes>(
        notes,
        this.parts.map((part) => part.notes?.(room, now)),
      ),
      isTicking,
    );
  }

  private replicate(now: number): void {
    const { succession, driver, device, heard } = this;
    if (now >= this.copyDueAt())
      succession.replicator.replicate(this.save(), this.revision, driver.match?.now ?? 0, now);
    else if (now === this.beatAt && (succession.replicator.hasUnsaved || !device.disk.works))
      succession.replicator.save();
    // Its own player watches over nothing, so a pledge whose write failed is saved again here.
    const { voter } = device;
    if (now === this.beatAt && voter.storedPledge !== voter.pledge) voter.save();
    const answering = this.presence.heard(now, 2 * BEAT_MS);
    succession.update(this.room, driver.match?.mode, { heard, answering }, now);
  }

  private acknowledge(now: number): void {
    const { state, room } = this;
    const { election, replicator } = this.succession;
    const revisions = { latest: this.revision, safe: replicator.safeRevision };
    if (isInCharge(state) || state.is === 'leaving') this.requests.answer(room, revisions.safe);
    const { isTicking } = this;
    for (const connection of this.connections.values()) {
      connection.awaitsTick = isTicking;
      if (!isTicking) connection.acknowledge();
    }
    this.admission.seeOut(room, revisions, (device) => election.isVoter(device), now);
  }

  /** Stops once a holder has the room without this device in it, or none is going to. */
  private handOver(now: number, until: number): void {
    const { id } = this.device;
    this.listing?.close();
    const { succession, heard } = this;
    const isInVain = heard.size < 2 || succession.hasNoHeir || now >= until;
    if (!succession.handOver(this.revision, heard) && !isInVain)
      return this.alarm.at(now + POLL_MS);
    this.stop(farewellFor(this.connections.get(id), memberAt(this.room, id)) ?? 'closed');
  }

  /** Keeps the code listed, and looks for the others while they may be with another host. */
  private reachOut(now: number): void {
    const { listing, room, state, heard, succession } = this;
    const { contacts, rendezvous, id } = this.device;
    listing?.maintain(room, isInCharge(state) ? heard : null, now);
    if (!this.isSoleHost && (state.is === 'doubting' || listing?.status === 'taken')) {
      const rivals = contacts.reporting('host').map(({ report }) => report.device);
      rendezvous.seek(room, succession.election.term, id, [...heard, ...rivals]);
    } else rendezvous.rest();
    if (contacts.all.some(({ user }) => !user))
      contacts.tell(succession.report(room, this.runningMs(now), heard));
    if (now === this.beatAt) contacts.prune();
  }

  private nextDeadline(now: number): number {
    const { driver, countdownTo, isRealTime } = this;
    const { replicator } = this.succession;
    const deadlines = [this.beatAt + BEAT_MS, this.copyDueAt()];
    if (driver.match?.isOver) deadlines.push(now);
    if (this.room.isClosed) deadlines.push(now + POLL_MS);
    if (this.introUntil !== null && this.introUntil > now) deadlines.push(this.introUntil);
    if (this.pause === null) {
      const soonest = isRealTime ? now : now + this.stepGapMs;
      const isHeld = this.attendance.limit < Math.min(now, driver.nextAt());
      deadlines.push(isHeld ? now + HELD_POLL_MS : Math.max(soonest, driver.nextAt()));
      const copyAt = (replicator.last?.at ?? now) + REAL_TIME_COPY_MS;
      if (isRealTime) deadlines.push(copyAt > now ? copyAt : now + POLL_MS);
    }
    if (countdownTo !== null && countdownTo > now)
      deadlines.push(now + ((countdownTo - now) % 1000 || 1000));
    const isWaiting =
      replicator.safeRevision < this.revision ||
      [this.publisher, ...this.parts].some(({ isBehind }) => isBehind);
    if (isWaiting && this.state.is !== 'doubting') deadlines.push(now + POLL_MS);
    // A step learns what is safe only after it has published.
    if (this.admission.dueWelcome(replicator.safeRevision).length > 0) deadlines.push(now);
    return Math.min(...deadlines);
  }

  /** A change of room or term goes out at once: people put their phones down when they see a pause. */
  private copyDueAt(): number {
    const { election, replicator } = this.succession;
    const { last } = replicator;
    if (!election.isElected) return Infinity;
    if (last?.checkpoint.room !== this.room || last.checkpoint.term !== election.term) return 0;
    if (last.revision === this.revision) return Infinity;
    return last.at + (this.isRealTime ? REAL_TIME_COPY_MS : 2 * (this.connections.size - 1));
  }

  private save(): SavedRoom {
    const { attachment, match } = this.driver;
    const own: Omit<Checkpoint, keyof CheckpointFields> = {
      format: CHECKPOINT_FORMAT,
      room: this.room,
      term: this.succession.election.term,
      keySeed: this.keySeed,
      attachmentKey: attachment?.key ?? null,
      ledgers: this.requests.ledgersOf(this.room),
      contributions: this.contributions.lines,
      match: match?.snapshot() ?? null,
    };
    const checkpoint = withFields<Checkpoint>(
      own,
      this.parts.map((part) => part.saved?.()),
    );
    return { checkpoint, attachment };
  }

  private runningMs(now: number): number | null {
    return this.inChargeSince === null ? null : Math.round(now - this.inChargeSince);
  }

  private offersCarryOn(now: number): boolean {
    return mayCarryOn(this.state, now) && !this.isDozing;
  }

  private get isInMidMatch(): boolean {
    return this.driver.match?.isOnLastScreen === false;
  }

  /** A match is, from when its start is safe until its last screen. */
  private get isMatchAtStake(): boolean {
    const id = this.room.match?.id;
    if (!id || !this.isInMidMatch) return false;
    return (
      this.inherited.matchId === id || this.succession.replicator.safeGameTime(id) !== undefined
    );
  }

  /** It has no majority, but needs none: nothing is at stake, and nothing points to another host. */
  private get isDozing(): boolean {
    const { state, listing } = this;
    if (state.is !== 'doubting' || state.cause !== 'looking' || this.isMatchAtStake) return false;
    return listing?.status !== 'taken' && listing?.status !== 'pending';
  }

  /** The fuller the room, the more messages share one step. */
  private get stepGapMs(): number {
    return (this.connections.size - 1) * 0.6;
  }

  private get isSoleHost(): boolean {
    return isOpenersAlone(this.room, 'hosts');
  }

  private get isRealTime(): boolean {
    return this.driver.match?.mode.realTime !== undefined;
  }

  /** Views go out so often that nothing needs a message of its own. */
  private get isTicking(): boolean {
    const { match } = this.driver;
    if (!match || !this.isRealTime || this.pause !== null || match.isOver) return false;
    const untilTickMs = (match.mode.wakeAt(match.state) ?? Infinity) - match.now;
    const isHeld = (match.isHeld && match.isOnLastScreen) || this.attendance.limit < this.steppedAt;
    return untilTickMs <= TICKING_MS && !isHeld;
  }

  /** A real-time match in mid-play would go on before anyone is ready. */
  private get needsCountdown(): boolean {
    const { match } = this.driver;
    return !!match && this.isRealTime && match.now > 0 && match.result() === null;
  }

  private get gameTimeLimit(): number {
    if (!this.isRealTime || this.options.isAlone) return Infinity;
    const { id } = this.room.match!;
    const startedAt = this.inherited.matchId === id ? this.inherited.gameTime : 0;
    return (this.succession.replicator.safeGameTime(id) ?? startedAt) + MAX_ROLLBACK_MS;
  }

  /** A real-time match has run as far as it may ahead of the holders. */
  private get isAhead(): boolean {
    return (this.driver.match?.now ?? 0) >= this.gameTimeLimit;
  }

  private get pause(): LiveNotes['pause'] {
    const { state } = this;
    if (state.is === 'doubting') return state.cause;
    if (isInCharge(state) && this.room.pausedBy !== null) return 'owner';
    if (state.is !== 'running') return 'resuming';
    if (this.room.match?.isIntro) return 'intro';
    return this.attendance.pause ?? (this.isAhead ? 'lagging' : null);
  }

  private get countdownTo(): number | null {
    if (this.state.is === 'resuming') return this.state.at;
    return (
      this.attendance.resumesAt ?? this.parts.find((part) => part.countdownTo)?.countdownTo ?? null
    );
  }
}

const presentDevices = (room: Room): DeviceId[] =>
  room.members.filter(isPresent).flatMap(({ device }) => device?.id ?? []);
