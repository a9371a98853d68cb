import * as v from 'valibot';
import type { SeatId } from '../../engine';
import { Channel } from '../channel';
import type { Handshake } from '../link';
import { StandbySchema, type StandbyMessage, type ToHost } from '../messages';
import type { Platform } from '../platform';
import { unseal } from '../secrets';
import { readCheckpoint, type Checkpoint } from '../state';

/** Guests repeat their vote while it holds; an older one is withdrawn. */
const VOTE_LIFE_MS = 1500;

export interface SealedSnapshot {
  term: number;
  revision: number;
  bytes: Uint8Array;
}

export interface HeirListener {
  send(message: ToHost): void;
  hasLostHost(): boolean;
  inherit(checkpoint: Checkpoint, standbyChannels: Channel[], planned: boolean): void;
}

interface Voter {
  handshake: Handshake;
  channel: Channel | null;
  votedAt: number;
  key: { value: string; at: number } | null;
}

/** The guest who holds the host's snapshots for one term, and cannot read them alone. */
export class Heir {
  electorate: SeatId[] = [];
  snapshot: SealedSnapshot | null = null;
  private readonly voters = new Map<SeatId, Voter>();
  #closed = false;

  constructor(
    private readonly platform: Platform,
    readonly term: number,
    private readonly listener: HeirListener,
  ) {}

  hold(revision: number, bytes: Uint8Array): void {
    this.snapshot = { term: this.term, revision, bytes };
    this.listener.send({ t: 'held', term: this.term, revision });
  }

  /** Takes up another guest's offer of a standby link. */
  async answer(peer: SeatId, offer: string): Promise<void> {
    const handshake = await this.platform.network.answer(offer).catch(() => null);
    if (!handshake || this.#closed) return handshake?.cancel();
    this.#drop(peer);
    const voter: Voter = { handshake, channel: null, votedAt: -Infinity, key: null };
    this.voters.set(peer, voter);
    this.listener.send({ t: 'signal', term: this.term, peer, code: handshake.code });

    const link = await handshake.link;
    if (!link || this.voters.get(peer) !== voter) return link?.close();
    voter.channel = new Channel(link, this.platform.clock);
    voter.channel.handle({
      json: (message) => {
        if (v.is(StandbySchema, message)) this.#hear(voter, message);
      },
      closed: () => {},
    });
  }

  /** A host that leaves on purpose gives the key itself. */
  unlock(key: string, planned: boolean): boolean {
    const checkpoint = this.snapshot && readCheckpoint(unseal(key, this.snapshot.bytes));
    if (!checkpoint) return false;
    const channels: Channel[] = [];
    for (const [peer, { channel }] of this.voters) {
      if (!channel?.open) continue;
      channels.push(channel);
      this.voters.delete(peer);
    }
    this.close();
    this.listener.inherit(checkpoint, channels, planned);
    return true;
  }

  close(): void {
    this.#closed = true;
    for (const peer of this.voters.keys()) this.#drop(peer);
  }

  #hear(voter: Voter, message: StandbyMessage): void {
    const now = this.platform.clock.now();
    if (message.t === 'lost') voter.votedAt = now;
    else if (message.t === 'key') voter.key = { value: message.key, at: now };
    if (this.#closed || !this.snapshot || !this.listener.hasLostHost()) return;

    const released = this.#majority(({ key }) => key !== null && now - key.at < VOTE_LIFE_MS);
    if (released?.some(({ key }) => this.unlock(key!.value, false))) return;
    if (message.t !== 'lost') return;
    const claim: StandbyMessage = { t: 'claim' };
    for (const { channel, key } of this.#majority(({ votedAt }) => now - votedAt < VOTE_LIFE_MS) ??
      []) {
      if (!key || now - key.at > VOTE_LIFE_MS / 2) channel?.send(claim);
    }
  }

  /** Those who agree, if with the heir they are more than half of the electorate. */
  #majority(agrees: (voter: Voter) => boolean): Voter[] | null {
    const voters = this.electorate.flatMap((seat) => this.voters.get(seat) ?? []).filter(agrees);
    return voters.length > 0 && (voters.length + 1) * 2 > this.electorate.length ? voters : null;
  }

  #drop(peer: SeatId): void {
    const voter = this.voters.get(peer);
    this.voters.delete(peer);
    if (voter?.channel) voter.channel.close();
    else voter?.handshake.cancel();
  }
}
