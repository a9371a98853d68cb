// Both sides of pairing, as signals for the screens to show.
import { signal } from '@preact/signals';
import { loadConfig } from '../../../net';
import * as direct from '../../../net/direct';
import { IceSource } from '../../../net/ice';
import { readPairingCode, writePairingCode } from '../../../net/pairing-code';
import { unpackSignal } from '../../../net/signal';
import type { Handshake, Link, Offer } from '../../../room/platform/link';
import type { Fault } from './wording';

const CONNECT_MS = 20_000;
const SHOW_REPLY_MS = 300_000;

/** Stands in a code in place of a room's, when two devices pair in order to sync. */
export const FOR_SYNC = 'sync';

/** Offers that this page has entered a room through. */
const usedOffers = new Set<number>();

async function linkWithin(handshake: Handshake, deadlineMs: number): Promise<Link | null> {
  const deadline = setTimeout(handshake.cancel, deadlineMs);
  return handshake.link.finally(() => clearTimeout(deadline));
}

class Pairing<Made extends Handshake> {
  /** What this device shows. */
  readonly code = signal<string | null>(null);
  readonly busy = signal<'preparing' | 'connecting' | null>(null);
  readonly fault = signal<Fault | null>(null);
  protected readonly ice = loadConfig().then((config) => new IceSource(config));
  protected current: Made | null = null;
  protected isClosed = false;

  protected async show(room: string, making: Promise<Made>): Promise<Made | null> {
    this.busy.value = 'preparing';
    const made = await making.catch(() => null);
    this.busy.value = null;
    if (!made || this.isClosed || !unpackSignal(made.code)?.candidates.length) {
      made?.cancel();
      this.fault.value = 'no-network';
      return null;
    }
    this.code.value = writePairingCode(room, made.code);
    return (this.current = made);
  }

  /** Takes the code off the screen. */
  protected withdraw(): Made | null {
    const made = this.current;
    this.code.value = this.current = null;
    return made;
  }

  close(): void {
    this.isClosed = true;
    this.withdraw()?.cancel();
  }
}

export class HostPairing extends Pairing<Offer> {
  readonly paired = signal(0);

  constructor(
    private readonly room: string,
    private readonly onLink: (link: Link) => void,
  ) {
    super();
  }

  /** Shows a code, unless one is showing or on its way. */
  async offer(): Promise<void> {
    if (this.current || this.busy.value || this.isClosed) return;
    if (this.fault.value === 'no-network') this.fault.value = null;
    await this.show(
      this.room,
      this.ice.then(async (ice) => direct.offer(await ice.configuration())),
    );
  }

  async take(text: string): Promise<void> {
    const reply = readPairingCode(text);
    if (this.busy.value === 'connecting') return;
    if (typeof reply === 'string') return void (this.fault.value = reply);
    this.fault.value =
      reply.signal.step !== 'answer'
        ? 'not-reply'
        : reply.room !== this.room
          ? 'other-room'
          : reply.signal.id !== unpackSignal(this.current?.code ?? '')?.id
            ? 'used'
            : null;
    if (this.fault.value) return;

    // From here on it finishes even if the dialog is closed.
    const offer = this.withdraw()!;
    this.busy.value = 'connecting';
    offer.accept(reply.handshake).catch(offer.cancel);
    const link = await linkWithin(offer, CONNECT_MS);
    this.busy.value = null;
    if (link) {
      this.paired.value++;
      this.onLink(link);
    } else this.fault.value = 'unreachable';
    await this.offer();
  }
}

export class GuestPairing extends Pairing<Handshake> {
  room = '';

  constructor(
    private readonly onLink: (link: Link, room: string) => void,
    private readonly isForSync: boolean,
  ) {
    super();
  }

  async take(text: string): Promise<void> {
    const offer = readPairingCode(text);
    if (this.busy.value) return;
    if (typeof offer === 'string') return void (this.fault.value = offer);
    this.fault.value =
      (offer.room === FOR_SYNC) !== this.isForSync
        ? 'other-purpose'
        : offer.signal.step !== 'offer'
          ? 'not-offer'
          : usedOffers.has(offer.signal.id)
            ? 'used'
            : null;
    if (this.fault.value) return;

    this.startAgain();
    this.room = offer.room;
    const reply = await this.show(
      offer.room,
      this.ice.then(async (ice) => direct.answer(await ice.configuration(), offer.handshake)),
    );
    const link = reply && (await linkWithin(reply, SHOW_REPLY_MS));
    if (link) {
      usedOffers.add(offer.signal.id);
      this.onLink(link, offer.room);
    } else if (reply && reply === this.current) {
      this.withdraw();
      this.fault.value = 'expired';
    }
  }

  startAgain(): void {
    this.withdraw()?.cancel();
  }
}
