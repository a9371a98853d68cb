// What two browsers must tell each other to connect, packed small enough for a QR code.
// The layout is in docs/pairing.md.
import { fnvHash } from '../engine';

export const CANDIDATE_TYPES = ['host', 'srflx', 'relay'] as const;

export interface Candidate {
  type: (typeof CANDIDATE_TYPES)[number];
  /** IPv4, IPv6 or an mDNS name. */
  address: string;
  port: number;
}

export interface Signal {
  step: 'offer' | 'answer';
  /** Four bytes that tie an answer to its offer. */
  id: number;
  ufrag: string;
  password: string;
  /** SHA-256 of the certificate, as 64 hex digits. */
  fingerprint: string;
  /** Best first: those that do not fit are left out. */
  candidates: Candidate[];
}

/** Leaves room, within 300 characters, for what pairing puts around it. */
const MAX_SIGNAL_LENGTH = 272;
const CHECK_BYTES = 4;
const MAX_BODY_BYTES = (MAX_SIGNAL_LENGTH / 4) * 3 - CHECK_BYTES;
const STEPS = ['offer', 'answer'] as const;

const toHex = (bytes: number[]) => bytes.map((n) => n.toString(16).padStart(2, '0')).join('');
const fromHex = (hex: string) => (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
const toBytes = (n: number, length: number) => fromHex(n.toString(16).padStart(length * 2, '0'));
const toNumber = (bytes: number[]) => parseInt(toHex(bytes), 16);
const charCodes = (text: string) => Array.from(text, (char) => char.charCodeAt(0));

function packIpv6(address: string): number[] {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const gap = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...gap, ...tail].flatMap((group) => toBytes(parseInt(group, 16), 2));
}

const ADDRESS_FORMS = [
  {
    pattern: /^\d+(\.\d+){3}$/,
    length: 4,
    pack: (address: string) => address.split('.').map(Number),
    unpack: (bytes: number[]) => bytes.join('.'),
  },
  {
    pattern: /^[\da-f]*(:[\da-f]*){2,7}$/i,
    length: 16,
    pack: packIpv6,
    unpack: (bytes: number[]) => toHex(bytes).match(/.{4}/g)!.join(':'),
  },
  {
    pattern: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/i,
    length: 16,
    pack: (address: string) => fromHex(address.slice(0, 36).replaceAll('-', '')),
    unpack: (bytes: number[]) =>
      toHex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, '$1-$2-$3-$4-$5.local'),
  },
];

/** Catches slips of copying; DTLS catches the rest. */
export function checksum(text: string): number {
  return fnvHash(charCodes(text));
}

function packCandidate({ type, address, port }: Candidate): number[] {
  const form = ADDRESS_FORMS.findIndex(({ pattern }) => pattern.test(address));
  if (form < 0) return [];
  const kind = CANDIDATE_TYPES.indexOf(type) * 16 + form;
  return [kind, ...ADDRESS_FORMS[form]!.pack(address), ...toBytes(port, 2)];
}

export function packSignal(signal: Signal): string {
  const bytes = [
    STEPS.indexOf(signal.step),
    ...toBytes(signal.id, 4),
    ...[signal.ufrag, signal.password].flatMap((text) => [text.length, ...charCodes(text)]),
    ...fromHex(signal.fingerprint),
  ];
  for (const candidate of signal.candidates.map(packCandidate)) {
    if (bytes.length + candidate.length <= MAX_BODY_BYTES) bytes.push(...candidate);
  }
  bytes.push(...toBytes(checksum(String.fromCharCode(...bytes)), CHECK_BYTES));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Null for anything that `packSignal` did not write. What it returns is safe to put in SDP. */
export function unpackSignal(code: string): Signal | null {
  if (code.length > MAX_SIGNAL_LENGTH) return null;
  try {
    const bytes = charCodes(atob(code.replaceAll('-', '+').replaceAll('_', '/')));
    const signal = readSignal(bytes.slice(0, -CHECK_BYTES));
    // Packing again checks the checksum, and that no other spelling passes for this code.
    return packSignal(signal) === code ? signal : null;
  } catch {
    return null;
  }
}

function readSignal(bytes: number[]): Signal {
  const need = <T>(value: T | undefined | false): T => {
    if (!value) throw new RangeError('Not a signal');
    return value;
  };
  const take = (length: number) => need(bytes.length >= length && bytes.splice(0, length));
  const number = (length: number) => toNumber(take(length));
  const iceText = (shortest: number) => {
    const text = String.fromCharCode(...take(number(1)));
    return need(text.length >= shortest && /^[a-z\d+/]+$/i.test(text) && text);
  };

  const signal: Signal = {
    step: need(STEPS[number(1)]),
    id: number(4),
    ufrag: iceText(4),
    password: iceText(22),
    fingerprint: toHex(take(32)),
    candidates: [],
  };
  while (bytes.length > 0) {
    const kind = number(1);
    const form = need(ADDRESS_FORMS[kind % 16]);
    const type = need(CANDIDATE_TYPES[kind >> 4]);
    signal.candidates.push({ type, address: form.unpack(take(form.length)), port: number(2) });
  }
  return signal;
}
