import type { ModeIdentity } from '../../engine';
import type { Connection, Connections } from '../peers/connection';
import { canPlay } from '../peers/versions';
import { findMember, memberAt, type DeviceId, type Room } from '../model/room';
import type { Strain } from './strain';

const FOLLOWERS = 2;
/** Above this many devices only one follower gets standby links, which cost it traffic even when idle. */
const SMALL_ROOM = 20;
/** Standby links that have not opened by now are not going to. */
const LINKING_MS = 12_000;

type Devices = ReadonlySet<DeviceId>;

/** Chooses the guests who could take the room over, and finds out whether the others can reach them. */
export class Followers {
  private readonly unreachedSince = new WeakMap<Connection, number>();
  private readonly outOfReach = new WeakSet<Connection>();

  constructor(
    private readonly connections: Connections,
    private readonly strain: Strain,
  ) {}

  /** Those of the followers to which every guest keeps a standby link. */
  onStandby(followers: Connection[]): Connection[] {
    return followers.slice(0, this.connections.size > SMALL_ROOM ? 1 : FOLLOWERS);
  }

  /** The part of the guests, itself included, that have a link to this one. */
  reachOf({ device }: Connection, heard: Devices): number {
    let [guests, linked] = [0, 0];
    for (const guest of this.connections.values()) {
      if (guest.isLocal || !guest.isWelcomed || !heard.has(guest.device)) continue;
      guests++;
      if (guest.device === device || guest.linked.includes(device)) linked++;
    }
    return guests && linked / guests;
  }

  /** Most guests have tried to link to it, in vain. */
  isOutOfReach(guest: Connection): boolean {
    return this.outOfReach.has(guest);
  }

  /** Who should host the next game instead: the owner's device if it did before and kept up, or a stronger one. */
  nextHost(room: Room, heard: Devices): Connection | undefined {
    if (room.match || room.isPublic) return undefined;
    const device = findMember(room, room.owner)?.device?.id ?? -1;
    const owner = room.hosts.indexOf(device) > 0 ? this.connections.get(device) : undefined;
    if (owner && !owner.enter.isOverloaded) return owner;
    return this.strain
      .stronger()
      .find((guest) => heard.has(guest.device) && !this.isOutOfReach(guest));
  }

  /**
   * The next host; a big screen, since it is seldom put in a pocket; then
   * those who follow already. Whoever is out of reach comes last.
   */
  choose(
    room: Room,
    mode: ModeIdentity | undefined,
    followers: Connection[],
    { heard, isPledged }: { heard: Devices; isPledged(guest: Connection): boolean },
    now: number,
  ): Connection[] {
    for (const follower of this.onStandby(followers)) this.judge(follower, heard, now);
    const isScreen = ({ device }: Connection): boolean => memberAt(room, device)?.kind === 'screen';
    const isFit = (guest: Connection): boolean =>
      !guest.isLocal &&
      guest.sent.term !== null &&
      guest.contact.channel.isOpen &&
      heard.has(guest.device) &&
      isPledged(guest) &&
      (memberAt(room, guest.device)?.presence ?? 'left') !== 'left' &&
      (!mode || canPlay(guest, mode));
    const isInReach = (guest: Connection): boolean => !this.isOutOfReach(guest);
    const all = [...this.connections.values()];
    const present = followers.filter((guest) => all.includes(guest) && isFit(guest));
    const isEnough = present.filter(isInReach).length >= FOLLOWERS;
    const others = isEnough ? [] : all.filter(isFit).sort((a, b) => a.device - b.device);
    const favoured = [this.nextHost(room, heard) ?? [], all.filter(isScreen)].flat().filter(isFit);
    const best = [...favoured, ...present, ...others];
    const chosen = [...new Set([...best.filter(isInReach), ...best])].slice(0, FOLLOWERS);
    const watched = this.onStandby(chosen);
    for (const former of followers)
      if (!watched.includes(former)) this.unreachedSince.delete(former);
    return chosen;
  }

  private judge(follower: Connection, heard: Devices, now: number): void {
    const since = this.unreachedSince.get(follower) ?? now;
    if (this.reachOf(follower, heard) > 1 / 2) {
      this.unreachedSince.delete(follower);
      this.outOfReach.delete(follower);
    } else if (now - since >= LINKING_MS) this.outOfReach.add(follower);
    else this.unreachedSince.set(follower, since);
  }
}
