import type { Link } from '../platform/link';
import { MAX_DEVICES } from '../model/limits';
import type { DeviceId } from '../model/room';
import type { Platform } from '../platform';
import type { Report } from '../protocol/messages';
import { Contact, type Membership, type Origin, type Side } from './contact';

const REPORT_EVERY_MS = 1000;
/** A report that is not repeated for this long is withdrawn. */
const REPORT_LIFE_MS = 2500;
/** How long a link is kept that has no use and carries nothing. */
const UNUSED_MS = 20_000;
/** Twice what a full room needs when everyone comes back at once. */
const MAX_STRANGERS = 2 * MAX_DEVICES;

export type Reporting<Role extends Report['role']> = Contact & {
  report: Extract<Report, { role: Role }>;
};

/** All of this device's links. They outlast its roles, so a handover needs no new ones. */
export class Contacts {
  all: Contact[] = [];
  private isClosed = false;

  constructor(
    private readonly platform: Platform,
    private readonly membership: () => Membership | null,
    private readonly wake: () => void,
  ) {}

  add(link: Link, origin: Origin, side: Side): void {
    if (this.isClosed) return link.close();
    const strangers = this.all.filter(({ trust, user }) => trust !== 'member' && !user);
    if (strangers.length >= MAX_STRANGERS) strangers.find((c) => c.channel.isOpen)?.channel.close();
    this.all.push(new Contact(this.platform, link, origin, side, this.membership, this.wake));
    this.wake();
  }

  /** Those who have lately reported this role. */
  reporting<Role extends 'lost' | 'host'>(role: Role): Reporting<Role>[] {
    const since = this.platform.clock.now() - REPORT_LIFE_MS;
    return this.all.filter(
      (contact): contact is Reporting<Role> =>
        contact.report?.role === role && contact.reportAt > since && contact.channel.isOpen,
    );
  }

  /** Tells every member with whom this device is not in a room where it stands. */
  tell(report: Report): void {
    const now = this.platform.clock.now();
    for (const contact of this.all) {
      if (contact.user || contact.trust !== 'member' || contact.origin === 'local') continue;
      const { told } = contact;
      const isDue = report.role !== 'guest' && now - (told?.at ?? 0) >= REPORT_EVERY_MS;
      if (told && !isDue && !isNews(report, told.report)) continue;
      contact.told = { report, at: now };
      contact.send(report);
    }
  }

  /** Forgets closed links and closes unused ones, but for the newest each way to a `wanted` device. */
  prune(wanted: (device: DeviceId) => boolean = () => false): void {
    const now = this.platform.clock.now();
    const kept = new Set<string>();
    const calls = new Set(
      this.all.flatMap((one) => (one.side === 'caller' ? one.callersNonce : [])),
    );
    for (const { user, report, side, origin, channel, callersNonce } of this.all.toReversed()) {
      if (user || !channel.isOpen) continue;
      // A host can win the code while it is dialling it, and would then take itself for its rival.
      if (side === 'callee' && origin !== 'local' && calls.has(callersNonce)) channel.close();
      const name = `${report?.device} ${side}`;
      if (report && wanted(report.device) && !kept.has(name)) kept.add(name);
      else if (now - channel.heardAt > UNUSED_MS) channel.close();
    }
    this.all = this.all.filter(({ channel }) => channel.isOpen);
  }

  close(): void {
    this.isClosed = true;
    for (const { channel } of this.all) channel.close();
  }
}

/** What others act on. The rest of a report can wait for its next repetition. */
function isNews(report: Report, before: Report): boolean {
  const isInCharge = (one: Report): boolean => one.role === 'host' && one.runningMs !== null;
  const [a, b] = [report.pledge, before.pledge];
  const isSame = report.role === before.role && a.epoch === b.epoch && a.term === b.term;
  return !isSame || isInCharge(report) !== isInCharge(before);
}
