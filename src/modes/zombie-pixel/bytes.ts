import { FNV_START, fnvHash, mixHash } from '../../engine';

const CHECK_BYTES = 4;
const MAX_NUMBER_BYTES = 4;

const hashOf = (bytes: ArrayLike<number>, length: number, seed: number): number =>
  fnvHash(bytes, length, mixHash(FNV_START, seed));

/** Appends a whole number below 2^28, seven bits to a byte. */
export function writeNumber(bytes: number[], value: number): void {
  for (; value > 0x7f; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  bytes.push(value);
}

/** Ends a frame with a check value over its bytes and `seed`. */
export function seal(bytes: number[], seed: number): Uint8Array {
  const hash = hashOf(bytes, bytes.length, seed);
  for (let at = 0; at < CHECK_BYTES; at++) bytes.push((hash >>> (at * 8)) & 0xff);
  return new Uint8Array(bytes);
}

export function damaged(): never {
  throw new RangeError('Damaged arena frame');
}

/** Every read takes at least one byte or throws, so no input can make a loop of reads hang. */
export class Reader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  byte(): number {
    return this.bytes[this.at++] ?? damaged();
  }

  number(max = Infinity): number {
    let value = 0;
    for (let index = 0; index < MAX_NUMBER_BYTES; index++) {
      const byte = this.byte();
      value |= (byte & 0x7f) << (index * 7);
      if (byte < 0x80) return value <= max ? value : damaged();
    }
    return damaged();
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.number(); left > 0; left--) items.push(read());
    return items;
  }

  /** Throws unless all that is left is the check value that `seal` wrote. */
  unseal(seed: number): void {
    const hash = hashOf(this.bytes, this.at, seed);
    for (let at = 0; at < CHECK_BYTES; at++) {
      if (this.byte() !== ((hash >>> (at * 8)) & 0xff)) damaged();
    }
    if (this.at !== this.bytes.length) damaged();
  }
}
