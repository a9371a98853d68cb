import type { Device } from './device';
import { knownDevices, type DeviceId, type Room } from '../model/room';
import { derive } from '../protocol/secrets';
import { Lease, type LeaseStatus } from './lease';

const DIAL_EVERY_MS = 3000;
/** As long as a dial can take. Whoever has not answered by then is not going to. */
const ANSWER_MS = 12_000;
/** Someone who keeps trying fails more often than this. */
const STILL_TRYING_MS = 30_000;

/** The lease on the room's code. Each device has its own token, which the other members can work out. */
export class Listing {
  private readonly lease: Lease;
  private takenSince: number | null = null;
  private wasInCharge = true;
  private dialAt = 0;
  private missedAt = -Infinity;

  /** `isSuccessor`: this host replaces one whose registration the broker may keep for another 90 s. */
  constructor(
    private readonly device: Device,
    room: Room,
    private isSuccessor: boolean,
  ) {
    this.lease = new Lease(device.platform, room.code, tokenOf(room, device.id), {
      link: (link) => {
        // It may be the one who was missed. Anyone else will be missed again.
        this.missedAt = -Infinity;
        device.contacts.add(link, 'code', 'callee');
      },
      missed: () => (this.missedAt = device.platform.clock.now()),
      changed: () => device.wake(),
    });
  }

  get status(): LeaseStatus {
    return this.lease.status;
  }

  /** Someone has lately dialled the code and found no way to this device. */
  get hasMissedCaller(): boolean {
    return this.device.platform.clock.now() - this.missedAt < STILL_TRYING_MS;
  }

  /** A successor takes the code at once, so this shows that there was none by that `time`. */
  wasOursAt(time: number): boolean {
    return this.lease.confirmedAt >= time;
  }

  /** Call often. `heard` is null while the host is not in charge, and may evict nobody. */
  maintain(room: Room, heard: ReadonlySet<DeviceId> | null, now: number): void {
    const { platform, contacts } = this.device;
    if (heard && !this.wasInCharge) this.lease.checkSoon();
    this.wasInCharge = heard !== null;
    if (this.status === 'listed') this.isSuccessor = false;
    this.takenSince = this.status === 'taken' ? (this.takenSince ?? now) : null;
    this.lease.maintain(() => (heard ? this.rivalTokens(room, heard, now) : []));
    if (this.takenSince === null || now < this.dialAt) return;
    this.dialAt = now + DIAL_EVERY_MS;
    if (contacts.reporting('host').length > 0) return;
    void platform.network
      .dial(room.code)
      .then((link) => typeof link === 'string' || contacts.add(link, 'code', 'caller'));
  }

  checkSoon(): void {
    this.lease.checkSoon();
  }

  close(): void {
    this.lease.close();
  }

  /** Only a host with most of the room takes its code back, or two could do so in turn for ever. */
  private rivalTokens(room: Room, heard: ReadonlySet<DeviceId>, now: number): string[] {
    const devices = knownDevices(room);
    const hasWaited = now - (this.takenSince ?? now) >= ANSWER_MS;
    const mayEvict = this.isSuccessor || (hasWaited && heard.size * 2 > devices.length);
    const missing = devices.filter((device) => !heard.has(device));
    const suspects = new Set(mayEvict ? [...room.hosts.slice(1), ...missing] : []);
    return [...suspects].map((device) => tokenOf(room, device));
  }
}

const tokenOf = (room: Room, device: DeviceId): string =>
  derive(room.secret, 'code', device).slice(0, 24);
