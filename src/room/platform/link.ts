/** An open, ordered, reliable pipe to one other device. It may fall silent without ever closing. */
export interface Link {
  /** At most `MAX_FRAME_BYTES`. Does nothing on a closed link. */
  send(frame: Uint8Array): void;
  /** Bytes sent but not yet on their way. */
  backlog(): number;
  /** Delivers what was sent before, where it can. Only the other end hears `closed`. */
  close(): void;
  /** Frames and a close that came before the first listener are delivered to it. */
  listen(listener: LinkListener): void;
}

export interface LinkListener {
  frame(frame: Uint8Array): void;
  closed(): void;
}

export const MAX_FRAME_BYTES = 16_384;

/**
 * `bad-config`: config.json is damaged or missing, so no broker is known. `no-webrtc`: the browser
 * has no data channels, as in Safari's Lockdown Mode, and the site no socket relay.
 * `broker-down`: neither the broker nor the socket relay answers.
 */
export type BrokerFailure = 'offline' | 'broker-down' | 'bad-config' | 'no-webrtc';
/** `unreachable`: the room did not answer. `no-route`: it did, but the network let no link through. */
export type DialFailure = BrokerFailure | 'no-room' | 'unreachable' | 'no-route';

/** Such a failure says nothing about the room. */
export const lacksBroker = (outcome: unknown): outcome is BrokerFailure =>
  outcome === 'offline' ||
  outcome === 'broker-down' ||
  outcome === 'bad-config' ||
  outcome === 'no-webrtc';

/** A claim on a room code at the broker. */
export interface Registration {
  /** Asks the broker whether the code is still ours, and disturbs no caller. Ends within 2 s. */
  holds(): Promise<boolean>;
  /** Frees the code. Links that came through it stay open. */
  close(): void;
}

export interface RegistrationListener {
  link(link: Link): void;
  /** The broker is gone. Nothing registers again by itself. */
  lost(): void;
  /** A caller was heard at the broker, but no link of any kind came of it within a dial's time. */
  missed?(): void;
}

/** One side of a link that is set up by carrying two short codes between the devices. */
export interface Handshake {
  /** For the other device: at most 300 characters in a QR code, any length through a host. */
  code: string;
  /** Resolves when the link is open; null when cancelled. It has no deadline of its own. */
  link: Promise<Link | null>;
  cancel(): void;
}

export interface Offer extends Handshake {
  /** Rejects when `answer` is no answer to this offer. */
  accept(answer: string): Promise<void>;
}

/** How devices find each other. Rooms know nothing else about transport. */
export interface Network {
  /** Ends within 12 s. Several dials may run at once. */
  dial(code: string): Promise<Link | DialFailure>;
  /**
   * Ends within 8 s. A registration made with the same token is replaced, whether it is alive or
   * only lingers, and its owner is told nothing. One made with another token gives `taken`.
   */
  register(
    code: string,
    token: string,
    listener: RegistrationListener,
  ): Promise<Registration | 'taken' | BrokerFailure>;
  /** A link that needs no broker. */
  offer(): Promise<Offer>;
  /** Rejects when `offer` is not one. */
  answer(offer: string): Promise<Handshake>;
}
