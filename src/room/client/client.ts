import * as v from 'valibot';
import type { SeatId } from '../../engine';
import { Alarm } from '../platform/alarm';
import type { Device } from '../failover/device';
import { Candidate, type Takeover } from '../failover/candidate';
import type { Contact, ContactUser } from '../peers/contact';
import { Standby } from '../failover/standby';
import { rootOf } from '../model/branch';
import { OPENER } from '../model/policy';
import { memberAt } from '../model/room';
import { versionsOf } from '../platform';
import { Kind, LARGE_MESSAGE_BYTES } from '../protocol/channel';
import { ToGuestSchema, unpackParcel } from '../protocol/messages';
import type { TermMessage, ToGuest, ToHost, Welcome } from '../protocol/messages';
import { unpack } from '../protocol/packing';
import { randomHex } from '../protocol/secrets';
import { compareTerms, type Pledge, type Term } from '../protocol/term';
import { unpackTick, type Tick } from '../protocol/tick';
import { CARRY_ON_MS, GIVE_UP_MS, SILENCE_MS } from '../protocol/timing';
import { Connector } from './connector';
import type { GuestFeature, GuestPart, HostLine } from './feature';
import { Outbox } from './outbox';
import { Replica } from './replica';
import type { CarryOn, Ending, Loss, Status } from './status';

const STEP_MS = { connected: 1000, searching: 500 };
/** A newcomer's welcome waits until its seat is safe, and the host says nothing before. */
const NEWCOMER_PATIENCE_MS = 12_000;
const FIRST_WORD_MS = 14_000;
/** Standby links are quicker than the broker, so they get a start. */
const RENDEZVOUS_AFTER_MS = SILENCE_MS + 400;
/** Room for a word list that fills a whole message, once it is sealed. */
const MAX_MESSAGE_BYTES = LARGE_MESSAGE_BYTES + 10_000;

/** `since` is when this device last had a host, or woke: only time awake counts as having lost it. */
export type ClientState =
  | { is: 'dialling'; since: number }
  | { is: 'entering'; since: number; contact: Contact; askedAt: number }
  /** To a host on another device, or on this one. */
  | { is: 'connected'; contact: Contact }
  /** The link to the host is silent, and may yet heal. */
  | { is: 'suspect'; since: number; contact: Contact }
  /** This device is becoming the host, whose guest its own player then is. */
  | { is: 'hosting' }
  | { is: 'out'; reason: Ending };

export interface ClientListener {
  changed(): void;
  reaction(from: SeatId, reaction: number): void;
  takeOver(takeover: Takeover): void;
}

/** A device's place in a room, kept across links and hosts. The host's own player is one too. */
export class Client implements ContactUser {
  state: ClientState;
  me: SeatId | null = null;
  isOpener = false;
  loss: Loss | null = null;
  readonly parts: GuestPart[];
  readonly replica: Replica;
  private readonly outbox = new Outbox();
  private readonly connector: Connector;
  private readonly candidate: Candidate;
  private readonly standby: Standby;
  private readonly alarm: Alarm;
  private readonly instance: string;
  /** What the present host has asked this device to pledge. */
  private asked: Pledge | null = null;
  private reported: [Pledge | null, boolean] = [null, true];
  private reportedLinks = '';
  /** The term in which this device last asked for something or saw a match. Null if that never happened. */
  private stake: Pick<Term, 'branch' | 'epoch' | 'serial'> | null = null;
  /** It has done either under its latest host. An earlier page may have, too. */
  private hasTakenPart = true;
  private attempts = 0;
  private joiningSince: number;
  private awakeSince: number;
  private touchedAt: number;

  constructor(
    private readonly device: Device,
    private readonly listener: ClientListener,
  ) {
    const { platform } = device;
    const now = (this.joiningSince = this.awakeSince = this.touchedAt = platform.clock.now());
    this.state = { is: 'dialling', since: now };
    const features: readonly GuestFeature[] = platform.features;
    const host: HostLine = {
      tell: (what) => this.send({ t: 'tell', what }),
      sendBulk: (bytes) => {
        if (this.state.is !== 'entering') this.contact?.channel.sendBulk(Kind.feature, bytes);
      },
    };
    this.parts = features.flatMap((feature) => feature.guest?.(host) ?? []);
    this.instance = randomHex(platform, 8);
    this.connector = new Connector(device);
    this.candidate = new Candidate(device);
    this.standby = new Standby(platform, device.contacts, (signal) => this.send(signal));
    this.alarm = new Alarm(platform.clock, (at, sleptMs) => this.step(at, sleptMs));
    this.replica = new Replica(platform, {
      changed: (room) => {
        device.remember(room);
        this.hasTakenPart ||= room.match !== null;
        this.me = memberAt(room, device.id)?.id ?? this.me;
        this.isOpener = device.id === OPENER;
        listener.changed();
      },
      broke: (error) => {
        platform.report(error);
        this.contact?.channel.close();
        this.wake();
      },
    });
  }

  get status(): Status {
    const { state, replica, device } = this;
    const { failure } = this.connector;
    if (state.is === 'out') return state;
    if (!replica.room) return { is: 'joining', failure, isReturning: device.isReturning };
    return state.is === 'connected' && replica.isCurrent
      ? { is: 'in' }
      : { is: 'reconnecting', failure };
  }

  /** Whether losing the host now would leave this device with a vote, and links to the holders. */
  get isOnStandby(): boolean {
    const { id, voter } = this.device;
    const term =
      this.state.is === 'connected' && voter.storedPledge === this.asked && this.asked?.term;
    if (!term || term.electorates.length > 1 || !term.electorates[0]!.guests.includes(id))
      return false;
    const { targets } = this.standby;
    const areHolders =
      targets.length > 0 && targets.every((target) => term.holders.includes(target));
    return areHolders && this.standby.missing(id).length === 0;
  }

  get carryOn(): CarryOn | null {
    const { state, candidate } = this;
    if (this.device.policy.carriesOn === 'opener' && !this.isOpener) return null;
    if (state.is === 'connected') return this.replica.room?.mayCarryOn ? 'keeps-match' : null;
    const isStuck =
      'since' in state && this.device.platform.clock.now() - state.since >= CARRY_ON_MS;
    if (!isStuck || !candidate.report()) return null;
    return candidate.wouldKeepMatch() ? 'keeps-match' : 'ends-match';
  }

  pressCarryOn(): void {
    if (this.state.is === 'connected') this.send({ t: 'carry-on' });
    else if (this.carryOn) this.candidate.pressCarryOn();
    this.wake();
  }

  act(action: unknown): Promise<string | null> {
    const { match, keyShownAt } = this.replica;
    if (!match) return Promise.resolve('late');
    this.touch();
    const reactionMs = Math.round(this.touchedAt - keyShownAt);
    return this.outbox.submit({ match: match.id, key: match.key, action, reactionMs });
  }

  command(command: { type: string }): Promise<string | null> {
    for (const part of this.parts) part.commanded?.(command);
    this.hasTakenPart = true;
    return this.outbox.submit({ command });
  }

  send(message: ToHost): void {
    if (this.state.is !== 'entering') this.contact?.channel.send(message);
  }

  touch(): void {
    this.touchedAt = this.device.platform.clock.now();
  }

  nudge(): void {
    this.connector.hurry();
    this.wake();
  }

  wake(): void {
    this.reportStored();
    // The host's own player has nothing to watch over.
    if (this.state.is !== 'connected' || this.state.contact.origin !== 'local') this.alarm.at(0);
  }

  /** From now on it waits for a link to a host on this device. */
  awaitOwnHost(): void {
    this.become({ is: 'hosting' });
  }

  /** Looks for a host on another device. */
  seek(): void {
    this.become({ is: 'dialling', since: this.device.platform.clock.now() });
    this.wake();
  }

  end(reason: Ending): void {
    if (this.state.is === 'out') return;
    this.alarm.stop();
    this.outbox.close();
    this.standby.reset();
    this.become({ is: 'out', reason });
    this.listener.changed();
  }

  json(message: unknown): void {
    if (!v.is(ToGuestSchema, message)) return this.passToFeatures(message);
    if (message.t === 'bye') return this.end(message.reason);
    // Before its welcome, a link that is entered again may still carry what was meant for earlier.
    if (this.state.is !== 'entering') this.receive(message);
    else if (message.t === 'welcome' && message.attempt === this.attempts) this.welcomed(message);
    else if (message.t === 'wait') this.keepWaiting(this.state);
  }

  bytes(kind: number, bytes: Uint8Array): void {
    if (this.state.is === 'entering') return;
    if (kind === Kind.tick) this.tick(unpackTick(bytes));
    else if (kind === Kind.packed) this.json(unpack(bytes));
    else if (kind === Kind.feature) this.passToFeatures(bytes);
    else if (kind === Kind.parcel) this.hold(bytes).catch(this.device.platform.report);
  }

  private get contact(): Contact | null {
    return 'contact' in this.state ? this.state.contact : null;
  }

  private become(state: ClientState): void {
    const former = this.contact;
    if (this.state.is === 'out') return;
    this.state = state;
    if (former && former !== this.contact) {
      if (former.origin === 'local' || former.trust !== 'member') former.channel.close();
      former.release();
    }
    if (state.is === 'connected' || state.is === 'suspect') return;
    this.outbox.connect(null);
    this.replica.restart();
  }

  private step(now: number, sleptMs: number): void {
    if (sleptMs > 0) this.recoverFromSleep(now, sleptMs);
    this.watchLink(now);

    const isOwnHost = this.state.is === 'hosting' || this.contact?.origin === 'local';
    if (isOwnHost) this.enterOwnHost(now);
    else {
      if (this.state.is === 'connected') this.standBy();
      else if (this.state.is === 'dialling' || this.state.is === 'suspect')
        this.search(this.state.since, now);
      this.keepInTouch(now);
    }
    this.listener.changed();
  }

  private recoverFromSleep(now: number, sleptMs: number): void {
    this.awakeSince = now;
    this.joiningSince += sleptMs;
    if ('since' in this.state) this.state = { ...this.state, since: now };
    this.connector.hurry();
    this.candidate.rest();
    this.device.rendezvous.rest();
  }

  private watchLink(now: number): void {
    const { state, contact } = this;
    if (!contact || contact.origin === 'local') return;
    const { isOpen, heardAt } = contact.channel;
    if (state.is === 'entering') {
      const patienceMs = contact.trust === 'member' ? SILENCE_MS : NEWCOMER_PATIENCE_MS;
      const isHost = (contact.report?.role ?? 'host') === 'host';
      if (isOpen && isHost && now - state.askedAt < patienceMs) return;
      if (contact.origin === 'code') this.connector.failure = 'unreachable';
      return this.become({ is: 'dialling', since: state.since });
    }
    const isSilent = now - heardAt >= SILENCE_MS;
    const since =
      'since' in state ? state.since : Math.max(isSilent ? heardAt : now, this.awakeSince);
    // A host reports only to those who are not its guests.
    if (!isOpen || contact.report) this.become({ is: 'dialling', since });
    else if (isSilent) this.become({ is: 'suspect', since, contact });
    else if (state.is === 'suspect') this.connect(contact);
  }

  private connect(contact: Contact): void {
    this.become({ is: 'connected', contact });
    this.connector.rest();
    this.candidate.rest();
    this.standby.reset();
    if (contact.origin !== 'local') this.device.rendezvous.rest();
  }

  private standBy(): void {
    const { disk, id } = this.device;
    this.standby.maintain(id);
    if (this.standby.targets.includes(id)) this.replica.prefetchForHosting();
    if (!disk.works) this.device.voter.save();
    const devices = this.standby.linked(id);
    if (`${devices}` !== this.reportedLinks) this.send({ t: 'linked', devices });
    this.reportedLinks = `${devices}`;
  }

  private search(since: number, now: number): void {
    const { device, connector } = this;
    const host = connector.findHost(since, now);
    if (host) return this.enter(host, since, now);
    if (connector.isFinal) return this.end(connector.failure!);

    if (!device.isReturning && !this.replica.room) {
      const triedMs = now - this.joiningSince;
      if (triedMs > FIRST_WORD_MS) connector.failure ??= 'unreachable';
      if (triedMs > GIVE_UP_MS) this.end(connector.failure!);
    }
    const { pledge } = device.voter;
    if (now - since < SILENCE_MS || !device.room || !pledge) return;
    if (!device.disk.works) device.voter.save();
    const takeover = this.candidate.step(now);
    if (takeover) return this.listener.takeOver(takeover);
    if (now - since < RENDEZVOUS_AFTER_MS) return;
    const inReach = [...device.contacts.reporting('lost'), ...device.contacts.reporting('host')];
    device.rendezvous.seek(
      device.room,
      pledge.term,
      device.id,
      inReach.map(({ report }) => report.device),
    );
  }

  /** Tells the other devices where this one stands, and sets the time of the next step. */
  private keepInTouch(now: number): void {
    const { state, standby } = this;
    const { contacts, voter, id } = this.device;
    if (state.is === 'hosting' || state.is === 'out') return;
    const lostAt = ('since' in state ? state.since : state.contact.channel.heardAt) + SILENCE_MS;
    const lost = now >= lostAt && state.is !== 'entering' && this.candidate.report();
    if (voter.pledge)
      contacts.tell(lost || { t: 'report', role: 'guest', device: id, pledge: voter.pledge });
    contacts.prune((device) => standby.targets.includes(device) || standby.targets.includes(id));
    const stepMs = STEP_MS[state.is === 'connected' ? 'connected' : 'searching'];
    this.alarm.at(Math.min(now + stepMs, lostAt > now ? lostAt : Infinity));
  }

  private enterOwnHost(now: number): void {
    const own = this.device.contacts.all.find(
      ({ origin, side, trust, channel }) =>
        origin === 'local' && side === 'caller' && trust === 'member' && channel.isOpen,
    );
    if (own && this.state.is === 'hosting') this.enter(own, now, now);
  }

  private enter(contact: Contact, since: number, now: number): void {
    const { voter, visitor, platform, disk, holder } = this.device;
    const { profile, password, screen } = visitor;
    this.become({ is: 'entering', since, contact, askedAt: now });
    contact.user = this;
    contact.channel.maxBytes = MAX_MESSAGE_BYTES;
    this.reported = [voter.storedPledge, disk.works];
    contact.send({
      t: 'enter',
      attempt: ++this.attempts,
      secret: voter.ticket.secret,
      instance: this.instance,
      ...{ name: profile.name, tag: profile.tag, avatar: profile.avatar ?? null },
      language: profile.language,
      ...{ password, screen, modes: versionsOf(platform) },
      pledge: voter.storedPledge,
      canStore: disk.works,
      attachment: holder.attachment?.id ?? null,
      isOverloaded: this.device.isOverloaded,
    });
  }

  /** The answer keeps the link and the seat alive, for however long the room stands still. */
  private keepWaiting(state: ClientState & { is: 'entering' }): void {
    this.joiningSince = this.device.platform.clock.now();
    this.state = { ...state, askedAt: this.joiningSince };
    this.connector.failure = 'paused';
    const echo: ToHost = { t: 'echo', n: 0, idleMs: 0 };
    state.contact.channel.send(echo);
    this.listener.changed();
  }

  /** Nothing is lost if the host's branch goes on from the one of this term, and from no earlier. */
  private lossAt({ branch, forks }: Welcome, term: Client['stake']): 'carried-on' | 'split' | null {
    if (!term || term.branch === branch) return null;
    const fork = forks.find((one) => one.branch === term.branch);
    if (fork && compareTerms(term, fork) <= 0) return null;
    return rootOf(term.branch) === rootOf(branch) ? 'split' : 'carried-on';
  }

  private welcomed(welcome: Welcome): void {
    const { voter, holder, room } = this.device;
    const contact = this.contact!;
    if (this.hasTakenPart)
      this.stake = voter.pledge?.term ?? (room && { branch: room.branch, epoch: 0, serial: 0 });
    const loss = this.lossAt(welcome, this.stake);
    if (loss) {
      this.outbox.withdrawCommands();
      this.stake = null;
    }
    this.hasTakenPart = !this.outbox.isEmpty;
    this.loss = loss ?? this.loss;
    if (welcome.wasDisplaced) this.loss = 'displaced';
    contact.trust = 'member';
    contact.report = this.asked = null;
    voter.welcomed(welcome);
    holder.reconnected();
    this.standby.targets = [];
    this.reportedLinks = '';
    this.connect(contact);
    this.outbox.connect(contact.channel);
    this.wake();
  }

  private receive(message: ToGuest): void {
    const { replica, outbox } = this;
    if (this.state.is === 'suspect') this.wake();
    switch (message.t) {
      case 'view':
        return replica.receive(message);
      case 'beat': {
        replica.clock.measured(message.rtt);
        replica.clock.set(message.now);
        const idleMs = Math.round(this.device.platform.clock.now() - this.touchedAt);
        return this.send({ t: 'echo', n: message.n, idleMs });
      }
      case 'ack':
        return outbox.acknowledge(message.n, message.refused);
      case 'how-fast':
        return this.send({ t: 'speed', speed: this.device.platform.measureSpeed() });
      case 'junk':
        return message.reason === 'too-large' ? outbox.refuseLarge() : undefined;
      case 'reaction':
        return this.listener.reaction(message.from, message.reaction);
      case 'term':
        return this.pledge(message);
      case 'signal':
        return this.standby.receive(message);
      case 'handover': {
        const takeover = this.candidate.inherit(message);
        if (takeover) this.listener.takeOver(takeover);
      }
    }
  }

  private tick({ view, done, beat }: Tick): void {
    if (this.state.is === 'suspect') this.wake();
    this.replica.receive(view);
    if (beat) this.receive(beat);
    if (done > 0) this.outbox.acknowledge(this.outbox.acknowledged + done);
  }

  private passToFeatures(message: unknown): void {
    if (this.state.is === 'entering') return;
    for (const part of this.parts) part.receive(message);
    this.listener.changed();
  }

  private pledge(message: TermMessage): void {
    const { device } = this;
    if (!device.mayHost) return;
    this.asked = message.pledge;
    this.standby.targets = message.standby;
    device.voter.accept(message);
    if (!device.isHostedWhole && this.contact?.origin !== 'local') device.forgetHosted();
  }

  /** A host must not count on a holder that has since promised itself to another. */
  private async hold(bytes: Uint8Array): Promise<void> {
    const { holder, voter } = this.device;
    if (!this.device.mayHost || voter.pledge?.epoch !== this.asked?.epoch)
      return holder.reconnected();
    const held = await holder.receive(unpackParcel(bytes));
    if (held) this.send({ t: 'held', ...held });
    this.reportStored();
  }

  private reportStored(): void {
    const [pledge, canStore] = [this.device.voter.storedPledge, this.device.disk.works];
    const isSaid = pledge === this.reported[0] && canStore === this.reported[1];
    if (isSaid || (this.state.is !== 'connected' && this.state.is !== 'suspect')) return;
    this.reported = [pledge, canStore];
    this.send({ t: 'stored', pledge, canStore });
  }
}
