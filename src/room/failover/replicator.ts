import type { Device } from './device';
import type { Connection } from '../peers/connection';
import type { DeviceId } from '../model/room';
import { Kind } from '../protocol/channel';
import { packParcel } from '../protocol/messages';
import { diff } from '../protocol/patch';
import { derive, seal, splitKey } from '../protocol/secrets';
import type { Term } from '../protocol/term';
import type { SavedRoom } from './checkpoint';
import { keyIdOf } from './holder';

/** A holder that is this far behind is not waited for any longer. */
const MAX_LAG_MS = 2000;
/** In a real-time match, early enough that the clock need not stop, if another holder keeps up. */
const MAX_REAL_TIME_LAG_MS = 400;
/** Without a holder the room cannot outlive its host, so the last one is given longer while it is there. */
const MAX_LAST_LAG_MS = 8000;
/** A slow holder is left out for this long, so that terms do not change all the time. */
const PENALTY_MS = 5000;
/** Patches are folded into a new base once they are this much, or six times the base. */
const MAX_PATCH_BYTES = 32_000;

/** A guest that is sent the room. It is a holder for as long as it keeps up. */
interface Follower {
  connection: Connection;
  stream: number;
  attachment: string | null;
  penaltyUntil: number;
}

interface Sent {
  revision: number;
  at: number;
  matchId: string | undefined;
  gameTime: number;
}

/** Copies the room as it changes: to this device's disk, and sealed to two guests. */
export class Replicator {
  /** The newest revision that would survive a reload and the loss of this host. */
  safeRevision = 0;
  /** Guests are told of no term that this host could forget. */
  savedTerm: Term | null = null;
  followers: Follower[] = [];
  last: (SavedRoom & Sent) | null = null;
  key: (ReturnType<typeof splitKey> & { id: string }) | null = null;
  /** Set while the latest write has failed. */
  hasUnsaved = false;
  private savedRevision = 0;
  private readonly history: Sent[] = [];
  private streams = 0;
  private bytes = { base: 0, patches: 0 };

  constructor(private readonly device: Device) {}

  /** How far a successor would find this match to have come. */
  safeGameTime(matchId: string): number | undefined {
    const safe = this.history.findLast(({ revision }) => revision <= this.safeRevision);
    return safe?.matchId === matchId ? safe.gameTime : undefined;
  }

  replicate(saved: SavedRoom, revision: number, gameTime: number, now: number): void {
    const { checkpoint } = saved;
    const { term, keySeed, room } = checkpoint;
    const before = this.last;
    const sent = { revision, at: now, matchId: room.match?.id, gameTime };
    this.last = { ...saved, ...sent };
    this.history.push(sent);
    const isOld = (entry?: Sent): boolean =>
      !!entry && entry.revision <= this.safeRevision && now - entry.at > MAX_LAST_LAG_MS;
    while (isOld(this.history[1])) this.history.shift();

    this.save();

    const id = keyIdOf(term.branch, term.epoch);
    if (this.key?.id !== id) {
      this.key = { id, ...splitKey(derive(keySeed, id)) };
      this.appoint([]);
    }
    if (this.followers.length === 0) return;
    const patch = seal(
      this.device.platform,
      this.key.key,
      diff(before!.checkpoint, checkpoint) ?? {},
    );
    for (const follower of this.followers) this.send(follower, 'patch', patch);
    this.bytes.patches += patch.length;
    if (this.bytes.patches > Math.max(MAX_PATCH_BYTES, 6 * this.bytes.base))
      this.sendBase(this.followers);
  }

  /** Writes the latest revision to disk. Call again after a failure, until the disk works. */
  save(): void {
    if (!this.last) return;
    const { checkpoint, attachment, revision } = this.last;
    void this.device.disk.keep('checkpoint', checkpoint, attachment).then((isKept) => {
      if (isKept) [this.savedRevision, this.savedTerm] = [revision, checkpoint.term];
      this.hasUnsaved = !isKept;
      this.device.wake();
    });
  }

  /** Makes these guests the followers. The first is the first to take over. */
  appoint(chosen: Connection[]): void {
    for (const { connection } of this.followers) {
      connection.isFollower = chosen.includes(connection);
      if (!connection.isFollower && connection.contact.user === connection)
        connection.contact.channel.dropBulk(Kind.parcel);
    }
    this.followers = this.followers.filter(({ connection }) => connection.isFollower);
    if (!this.last) return;
    const added = chosen
      .filter(({ isFollower }) => !isFollower)
      .map((connection): Follower => {
        const attachment = connection.heldAttachment;
        connection.isFollower = true;
        connection.heldAttachment = null;
        return { connection, stream: ++this.streams, attachment, penaltyUntil: 0 };
      });
    this.followers.push(...added);
    this.followers.sort((a, b) => chosen.indexOf(a.connection) - chosen.indexOf(b.connection));
    if (added.length > 0) this.sendBase(added);
  }

  /** Raises `safeRevision` as far as the disk and `reliedOn` allow, and returns who should be holders. */
  settle(
    holders: readonly DeviceId[],
    reliedOn: ReadonlySet<DeviceId> | null,
    isRealTime: boolean,
    now: number,
  ): DeviceId[] {
    const lagOf = (device: DeviceId): number => {
      const held = this.heldBy(device);
      return now - (this.history.find(({ revision }) => revision > held)?.at ?? now);
    };
    const within = (limitMs: number): DeviceId[] =>
      this.followers
        .filter(({ connection: { device }, penaltyUntil }) => {
          const isAdmitted = holders.includes(device) || this.heldBy(device) > 0;
          return isAdmitted && now >= penaltyUntil && lagOf(device) <= limitMs;
        })
        .map(({ connection }) => connection.device);
    const limits = [...(isRealTime ? [MAX_REAL_TIME_LAG_MS] : []), MAX_LAG_MS, MAX_LAST_LAG_MS];
    const keepingUp = limits.map(within).find((devices) => devices.length > 0) ?? [];

    // Waiting for a follower that is nearly there lets it catch up.
    if (reliedOn) {
      const held = [...reliedOn, ...keepingUp].map((device) => this.heldBy(device));
      this.safeRevision = Math.max(this.safeRevision, Math.min(this.savedRevision, ...held));
    }
    const next = keepingUp.filter(
      (device) => holders.includes(device) || this.heldBy(device) >= this.safeRevision,
    );
    // The last holders get their time even when their links are gone: they may be reloading.
    if (next.length === 0) next.push(...holders.filter((device) => lagOf(device) <= MAX_LAG_MS));
    for (const follower of this.followers) {
      const { device } = follower.connection;
      const isDropped = holders.includes(device) && !next.includes(device);
      if (isDropped && next.length > 0) follower.penaltyUntil = now + PENALTY_MS;
      if (next.length === 0) follower.penaltyUntil = 0;
    }
    return next;
  }

  heldBy(device: DeviceId): number {
    const follower = this.followers.find(({ connection }) => connection.device === device);
    const held = follower?.connection.held;
    return held && held.stream === follower.stream ? held.revision : 0;
  }

  private sendBase(followers: Follower[]): void {
    const base = seal(this.device.platform, this.key!.key, this.last!.checkpoint);
    if (followers.length === this.followers.length) this.bytes = { base: base.length, patches: 0 };
    for (const follower of followers) this.send(follower, 'base', base);
  }

  private send(follower: Follower, part: 'base' | 'patch', sealed: Uint8Array): void {
    const { revision, attachment } = this.last!;
    const { channel } = follower.connection.contact;
    const id = attachment?.id ?? null;
    if (attachment && follower.attachment !== id) {
      const parcel = packParcel({ part: 'attachment', id: attachment.id }, attachment.sealed);
      channel.sendBulk(Kind.parcel, parcel);
    }
    follower.attachment = id;
    const label = { stream: follower.stream, revision, attachment: id };
    if (part === 'patch') channel.sendBytes(Kind.parcel, packParcel({ part, ...label }, sealed));
    else channel.sendBulk(Kind.parcel, packParcel({ part, keyId: this.key!.id, ...label }, sealed));
  }
}
