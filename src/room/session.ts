import type { SeatId } from '../engine';
import type { Ending, Session, SessionState } from './api';
import { Client } from './client/client';
import type { SessionFields } from './client/feature';
import type { Device } from './failover/device';
import type { Takeover } from './failover/candidate';
import type { Side } from './peers/contact';
import type { Command } from './host/feature';
import type { Host } from './host/host';
import { loadHosting } from './hosting';
import type { Link } from './platform/link';
import { withFields } from './model/feature';
import { isOpenersAlone } from './model/policy';
import { peopleOf } from './model/room';
import { pipe } from './platform/pipe';

/** How long a guest that leaves waits for the host to take note. */
const GOODBYE_MS = 2500;

/** One device in one room: always a guest, and at times the host as well. It switches between the two. */
export class RoomSession implements Session {
  state!: SessionState;
  /** Public for `inspect.ts` alone. */
  device!: Device;
  client!: Client;
  host: Host | null = null;
  private isLeaving = false;
  private isReadyToHost = false;
  private readonly listeners = new Set<(state: SessionState) => void>();
  private readonly reactionListeners = new Set<(from: SeatId, reaction: number) => void>();

  constructor(device: Device) {
    this.begin(device);
  }

  get isOver(): boolean {
    return this.client.state.is === 'out';
  }

  subscribe(listener: (state: SessionState) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  onReaction(listener: (from: SeatId, reaction: number) => void): () => void {
    this.reactionListeners.add(listener);
    return () => this.reactionListeners.delete(listener);
  }

  now = (): number => this.client.replica.clock.now();
  act = (action: { type: string }): Promise<string | null> => this.client.act(action);
  command = (command: Command): Promise<string | null> => this.client.command(command);
  react = (reaction: number): void => this.client.send({ t: 'react', reaction });
  touch = (): void => this.client.touch();
  carryOn = (): void => this.client.pressCarryOn();
  adopt = (link: Link, side: Side): void => this.device.contacts.add(link, 'paired', side);

  nudge(): void {
    this.host?.listing?.checkSoon();
    this.host?.wake();
    this.client.nudge();
  }

  dismissLoss(): void {
    this.client.loss = null;
    this.publish();
  }

  async leave(): Promise<void> {
    const { client, host, device } = this;
    if (this.isOver || this.isLeaving) return;
    this.isLeaving = true;
    const room = host?.room ?? device.room;
    if (room && isOpenersAlone(room, 'hosts') && device.mayHost) {
      // Nobody can take the room over, so it waits on this disk for as long as it is of use.
      if (!host || host.hasUnfinished || peopleOf(room).length > 1) return this.suspend();
    } else if (host || client.status.is === 'in') {
      if (host) host.leave();
      else void client.command({ type: 'leave' });
      await new Promise<void>((resolve) => {
        this.subscribe(({ status }) => status.is === 'out' && resolve());
        if (!host) device.platform.clock.after(GOODBYE_MS, resolve);
      });
    }
    client.end('left');
    await device.forget({ ticket: true });
  }

  async suspend(): Promise<void> {
    this.client.end('other-tab');
    await this.device.disk.settled();
  }

  /** Starts again as this device, in place of one whose room never came to be. */
  begin(device: Device): void {
    this.host?.stop();
    this.host = null;
    this.device?.close();
    const earlier = this.client;
    const client: Client = new Client(device, {
      changed: () => client === this.client && this.clientChanged(),
      reaction: (from, reaction) => this.reactionListeners.forEach((hear) => hear(from, reaction)),
      takeOver: (takeover) => void this.takeOver(takeover),
    });
    [this.device, this.client] = [device, client];
    earlier?.end('left');
    device.wake = () => {
      this.host?.wake();
      client.wake();
    };
    client.awaitOwnHost();
    this.publish();
  }

  /** If the host's code or the room's mode cannot be loaded, this device looks for another host instead. */
  async takeOver(takeover: Takeover): Promise<void> {
    const { device, client } = this;
    client.awaitOwnHost();
    try {
      const { Driver, Host } = await loadHosting();
      const driver = new Driver(device.platform);
      const room = await driver.open(takeover);
      this.startHost((stepped) => new Host(device, driver, room, takeover, { stepped }));
      this.seatOwnPlayer();
    } catch (error) {
      device.platform.report(error);
      client.seek();
    }
  }

  startHost(create: (stepped: () => void) => Host): void {
    if (!this.isOver) this.host = create(() => this.hostStepped());
  }

  seatOwnPlayer(): void {
    const [hostEnd, guestEnd] = pipe();
    this.device.contacts.add(hostEnd, 'local', 'callee');
    this.device.contacts.add(guestEnd, 'local', 'caller');
  }

  private hostStepped(): void {
    const state = this.host?.state;
    if (state?.is === 'stopped') {
      this.host = null;
      if (state.farewell) this.client.end(state.farewell);
      else this.client.seek();
    }
    this.publish();
  }

  private clientChanged(): void {
    const { state, replica } = this.client;
    if (replica.room && this.device.mayHost && !this.isReadyToHost) {
      this.isReadyToHost = true;
      // The server may be gone by the time this device has to take over, which reports a failure.
      loadHosting().catch(() => {});
    }
    if (state.is === 'out') {
      this.host?.stop();
      this.host = null;
      this.device.close();
      const reason: Ending = state.reason;
      // Someone who was removed keeps their ticket, so that the owner can let them back.
      if (reason === 'idle' || reason === 'removed' || reason === 'dismissed')
        void this.device.forget({ ticket: reason !== 'removed' });
    }
    this.publish();
  }

  /** Only if something has changed. */
  private publish(): void {
    const { client, host, state: before } = this;
    const status =
      this.isOver && this.isLeaving ? ({ is: 'out', reason: 'left' } as const) : client.status;
    const own: Omit<SessionState, keyof SessionFields> = {
      code: this.device.visitor.code,
      status: before && isSame(status, before.status) ? before.status : status,
      role: host ? 'host' : 'guest',
      me: client.me,
      isOpener: client.isOpener,
      policy: client.replica.room?.policy ?? this.device.policy,
      room: client.replica.room,
      match: client.replica.match,
      standby: !host && client.isOnStandby,
      listing: host?.listing?.status ?? null,
      hasMissedCaller: host?.listing?.hasMissedCaller ?? false,
      hasNoHeir: host?.succession.hasNoHeir ?? false,
      carryOn: client.carryOn,
      loss: client.loss,
    };
    const state = withFields<SessionState>(
      own,
      client.parts.map((part) => part.state),
    );
    if (before && isSame(state, before)) return;
    this.state = state;
    const ended = state.room?.lastMatch;
    if (ended?.dealt?.length && ended.id !== before?.room?.lastMatch?.id)
      this.device.platform.played.add(ended.dealt);
    for (const listener of this.listeners) listener(state);
  }
}

const isSame = <T extends object>(a: T, b: T): boolean =>
  (Object.keys(a) as (keyof T)[]).every((key) => a[key] === b[key]);
