import type { Link, RegistrationListener } from '../../room/platform/link';
import { DIAL_MS } from './timing';

/** Someone at the socket relay who wants a link. */
export interface Call {
  /** The same for all the ways that one dial tries. */
  caller: string;
  /** Null if the caller has taken another way, or has gone. */
  answer(): Promise<Link | null>;
  refuse(): void;
}

interface Caller {
  isHeard?: boolean;
  isLinked?: boolean;
  answering?: Promise<void>;
}

/** A caller tries two ways at once and keeps one. This gives the listener that one, and no other. */
export class Arrivals {
  private readonly callers = new Map<string, Caller>();
  private isClosed = false;

  constructor(private readonly listener: Pick<RegistrationListener, 'link' | 'missed'>) {}

  heard(name: string): void {
    this.callerNamed(name).isHeard = true;
  }

  /** A caller whose relayed call was answered may still choose that, so its word is awaited. */
  async direct(name: string, link: Link): Promise<void> {
    const caller = this.callerNamed(name);
    if (caller.answering) await caller.answering;
    this.admit(caller, link);
  }

  relayed(call: Call): void {
    const caller = this.callerNamed(call.caller);
    if (this.isClosed || caller.isLinked || caller.answering) return call.refuse();
    caller.answering = call.answer().then((link) => void (link && this.admit(caller, link)));
  }

  close(): void {
    this.isClosed = true;
  }

  private admit(caller: Caller, link: Link): void {
    if (this.isClosed || caller.isLinked) return link.close();
    caller.isLinked = true;
    this.listener.link(link);
  }

  private callerNamed(name: string): Caller {
    const known = this.callers.get(name);
    if (known) return known;
    const caller: Caller = {};
    this.callers.set(name, caller);
    setTimeout(() => {
      this.callers.delete(name);
      if (caller.isHeard && !caller.isLinked && !this.isClosed) this.listener.missed?.();
    }, DIAL_MS);
    return caller;
  }
}
