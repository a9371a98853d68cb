// The text that people carry between two devices: a direct link's code, and the room it is for.
import { checksum, unpackSignal, type Signal } from './signal';

const PREFIX = 'PARLOR1';

export interface PairingCode {
  room: string;
  /** For `Network.answer` or `Offer.accept`. */
  handshake: string;
  signal: Signal;
}

export type CodeFault = 'foreign' | 'damaged';

export function writePairingCode(room: string, handshake: string): string {
  const body = `${PREFIX}.${room}.${handshake}`;
  return `${body}.${checksum(body).toString(36)}`;
}

/** Forgives the line breaks that chat apps add, and words before the code. */
export function readPairingCode(input: string): PairingCode | CodeFault {
  const start = input.indexOf(PREFIX);
  if (start < 0) return 'foreign';
  const text = input.slice(start).replace(/\s/g, '');
  const [, room = '', handshake = ''] = text.split('.', 3);
  const signal = unpackSignal(handshake);
  const isWhole = /^[\w-]{1,11}$/.test(room) && writePairingCode(room, handshake) === text;
  return signal && isWhole ? { room, handshake, signal } : 'damaged';
}
