import type { JoinFailure } from './status';
import type { Device } from '../failover/device';
import type { Contact } from '../peers/contact';
import type { HostReport } from '../protocol/messages';
import { compareTerms } from '../protocol/term';

const RETRY_MS = 1500;
/** A big room dials less often, to spare its host. */
const RETRY_MS_PER_MEMBER = 40;
const GREETING_MS = 12_000;
/** How long a guest in a match passes over a lobby that knows nothing of that match. */
const OLD_LOBBY_MS = 60_000;

/** Finds a host to enter: it dials the room's code, and looks at whoever is at the end of a link. */
export class Connector {
  /** Why the latest attempt came to nothing. */
  failure: JoinFailure | null = null;
  /** `failure` is the word of a host that there is reason to believe. */
  isFinal = false;
  private dialAt = 0;
  private dialling = 0;
  /** Counts searches, so that a dial that outlasts its own reports nothing. */
  private search = 0;

  constructor(private readonly device: Device) {}

  /** Call often while there is no host, as has been the case `since` then. */
  findHost(since: number, now: number): Contact | undefined {
    const { contacts } = this.device;
    const calls = contacts.all.filter(({ side, trust }) => side === 'caller' && trust !== 'member');
    const answered = calls.find((contact) => this.judgeAnswer(contact, now));
    if (answered) return answered;

    const hosts = contacts.reporting('host');
    const isNewcomer = this.device.voter.ticket.roomId === null;
    // Dials overlap only for someone with a seat: one made while offline may hang for seconds.
    const isBusy = isNewcomer && (this.dialling > 0 || calls.some(({ channel }) => channel.isOpen));
    if (now >= this.dialAt && !isBusy && !hosts.some(({ origin }) => origin === 'code'))
      this.dial(now);
    const worth = ({ runningMs, pledge }: HostReport): number =>
      runningMs === null ? pledge.epoch : Infinity;
    return hosts
      .filter(({ report }) => this.mayFollow(report))
      .filter(({ report }) => now - since >= OLD_LOBBY_MS || !this.isOldLobby(report))
      .sort((a, b) => worth(b.report) - worth(a.report) || 0)[0];
  }

  /** The next `findHost` dials at once. */
  hurry(): void {
    this.dialAt = 0;
  }

  rest(): void {
    this.search++;
    this.failure = null;
    this.hurry();
  }

  private dial(now: number): void {
    const { platform, visitor, contacts, room } = this.device;
    const { search } = this;
    const people = room?.members.filter(({ device }) => device).length ?? 0;
    this.dialAt = now + RETRY_MS + people * RETRY_MS_PER_MEMBER;
    this.dialling++;
    void platform.network.dial(visitor.code).then((link) => {
      this.dialling--;
      if (search !== this.search) return typeof link === 'string' || link.close();
      if (typeof link === 'string') this.failure = link;
      else contacts.add(link, 'code', 'caller');
      this.device.wake();
    });
  }

  /** Whether to enter through a link whose other end has not proved to be of our room. */
  private judgeAnswer(contact: Contact, now: number): boolean {
    const { roomId, roomSecret } = this.device.voter.ticket;
    const { channel, trust, rejection, origin } = contact;
    if (origin === 'local' || contact.user) return false;
    // A newcomer could not check the answer to its hello, and saves a round trip by not waiting for it.
    if (roomId === null && channel.isOpen) return true;
    if (trust === 'stranger' && channel.isOpen) {
      // A ticket of the first release has no room secret to check by.
      if (roomSecret === null && roomId === contact.roomId) return true;
      // Pairing may well lead to a new room under an old code.
      if (origin === 'paired') void this.device.forget({ ticket: true });
      if (origin === 'paired') return true;
    } else if (channel.isOpen && now - contact.openedAt < GREETING_MS) return false;

    channel.close();
    if (origin !== 'code' && origin !== 'paired') return false;
    this.failure = rejection ?? (trust === 'stranger' ? 'stranger' : 'unreachable');
    this.isFinal = rejection !== null && roomId === null;
    return false;
  }

  /** Sleepers have woken to the lobby as they left it. The match's own host or holders may yet go on. */
  private isOldLobby({ hasPlayed, pledge }: HostReport): boolean {
    // A host that has given way has weighed that already.
    if (this.device.isHostedWhole) return false;
    const { match, forks = [] } = this.device.room ?? {};
    return !!match && !hasPlayed && forks.some(({ branch }) => branch === pledge.term.branch);
  }

  /** A host without a majority is worth joining only on our own branch, and if it has missed no term. */
  private mayFollow({ runningMs, pledge }: HostReport): boolean {
    const own = this.device.voter.pledge?.term;
    if (runningMs !== null || !own) return true;
    return own.branch === pledge.term.branch && compareTerms(pledge.term, own) >= 0;
  }
}
