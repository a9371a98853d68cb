import { knownDevices, type DeviceId, type Room } from '../model/room';
import type { Platform } from '../platform';
import { derive } from '../protocol/secrets';
import type { Term } from '../protocol/term';
import type { Contacts } from '../peers/contacts';
import { Lease } from './lease';

/** Whoever wakes or reloads dials at once, so those who have waited long can dial seldom. */
const FIRST_RETRY_MS = 2500;
const SLOWEST_RETRY_MS = 12_000;
/** With this many in reach, news of the holders will come through them. */
const ENOUGH_COMPANY = 2;

/** Lets devices that have lost each other meet at the broker, under ids that only members know. */
export class Rendezvous {
  private search: { lease: Lease; since: number; dialAt: number } | null = null;
  private turn = 0;

  constructor(
    private readonly platform: Platform,
    private readonly contacts: Contacts,
  ) {}

  /** Call often while devices are missing. `inReach` need not be dialled. */
  seek(room: Room, term: Term, me: DeviceId, inReach: readonly DeviceId[]): void {
    const { platform, contacts } = this;
    const now = platform.clock.now();
    const idOf = (device: DeviceId, use = 'id'): string =>
      derive(room.secret, 'rendezvous', use, device).slice(0, 24);
    const search = (this.search ??= {
      lease: new Lease(platform, idOf(me), idOf(me, 'token'), {
        link: (link) => contacts.add(link, 'rendezvous', 'callee'),
        changed: () => {},
      }),
      since: now,
      dialAt: now,
    });
    search.lease.maintain();
    if (now < search.dialAt) return;
    search.dialAt = now + Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS + (now - search.since) / 10);

    const isMissing = (device: DeviceId): boolean => device !== me && !inReach.includes(device);
    const targets = new Set([...term.holders, term.electorates.at(-1)!.host].filter(isMissing));
    const others = knownDevices(room).filter((device) => isMissing(device) && !targets.has(device));
    const isAlone = inReach.filter((device) => device !== me).length < ENOUGH_COMPANY;
    if (isAlone && others.length > 0) targets.add(others[(me + this.turn++) % others.length]!);
    for (const device of targets) {
      void platform.network
        .dial(idOf(device))
        .then((link) => typeof link === 'string' || contacts.add(link, 'rendezvous', 'caller'));
    }
  }

  /** The next `seek` begins afresh. */
  rest(): void {
    this.search?.lease.close();
    this.search = null;
  }
}
