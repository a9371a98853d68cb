import { Kind, type Channel } from '../channel';
import type { ToGuest, ToHost } from '../messages';
import type { Platform } from '../platform';
import { unseal } from '../secrets';
import type { Checkpoint } from '../state';
import { Heir, type SealedSnapshot } from './heir';
import { Standby } from './standby';

export type DeputyMessage = Extract<
  ToGuest,
  { t: 'standby' | 'heir' | 'snapshot' | 'inherit' | 'signal' }
>;

export interface Inheritance {
  checkpoint: Checkpoint;
  attachment: unknown;
  /** To the other guests, and to the former host. */
  channels: Channel[];
  planned: boolean;
}

export interface DeputyListener {
  send(message: ToHost): void;
  hasLostHost(): boolean;
  /** The host waits to hear that a new term is known. */
  termChanged(): void;
  succeeded(channel: Channel): void;
  inherit(inheritance: Inheritance): void;
}

/** A guest's part in replacing the host: it is either the heir or on standby, as the host says. */
export class Deputy {
  private role: Heir | Standby | null = null;
  #announcedRevision = 0;
  #sealedAttachment: Uint8Array | null = null;
  /** Orders that came while we were pledged to the last heir. */
  #deferred: (() => void)[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly listener: DeputyListener,
  ) {}

  get term(): number | null {
    return this.role?.term ?? null;
  }

  get snapshot(): SealedSnapshot | null {
    return this.role instanceof Heir ? this.role.snapshot : null;
  }

  get isReady(): boolean {
    return this.role instanceof Standby ? this.role.isLinked : this.snapshot !== null;
  }

  tick(hostIsHere: boolean): void {
    if (!this.#isPledged) for (const order of this.#deferred.splice(0)) order();
    if (this.role instanceof Standby) this.role.tick(hostIsHere);
  }

  receive(message: DeputyMessage): void {
    this.#whenFree(() => this.#obey(message));
  }

  receiveSealed(kind: number, bytes: Uint8Array): void {
    this.#whenFree(() => {
      if (kind === Kind.attachment) this.#sealedAttachment = bytes;
      else if (this.role instanceof Heir) this.role.hold(this.#announcedRevision, bytes);
    });
  }

  resign(): void {
    this.#deferred = [];
    this.#become(null);
  }

  get #isPledged(): boolean {
    return this.role instanceof Standby && this.role.isPledged;
  }

  #whenFree(order: () => void): void {
    if (this.#isPledged || this.#deferred.length > 0) this.#deferred.push(order);
    else order();
  }

  #obey(message: DeputyMessage): void {
    const isNewTerm = 'term' in message && message.term !== this.term;
    if (message.t === 'standby' && isNewTerm)
      this.#become(new Standby(this.platform, message, this.listener));
    if (message.t === 'heir' && isNewTerm) this.#become(this.#newHeir(message.term));

    const { role } = this;
    if (role instanceof Standby) {
      if (message.t === 'standby') role.link();
      else if (message.t === 'signal' && !isNewTerm) role.accept(message.code);
    } else if (role) {
      if (message.t === 'heir') role.electorate = message.electorate;
      else if (message.t === 'snapshot') this.#announcedRevision = message.revision;
      else if (message.t === 'inherit') role.unlock(message.key, true);
      else if (message.t === 'signal' && !isNewTerm) void role.answer(message.peer, message.code);
    }
  }

  #become(role: Heir | Standby | null): void {
    this.role?.close();
    this.role = role;
    if (role) this.listener.termChanged();
  }

  #newHeir(term: number): Heir {
    return new Heir(this.platform, term, {
      ...this.listener,
      inherit: (checkpoint, channels, planned) => {
        const key = checkpoint.room.attachment?.key;
        const attachment =
          key && this.#sealedAttachment ? unseal(key, this.#sealedAttachment) : null;
        this.resign();
        this.listener.inherit({ checkpoint, attachment, channels, planned });
      },
    });
  }
}
