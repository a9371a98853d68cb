import { FNV_START, fnvHash, mixHash } from '../../engine';

const CHECK_BYTES = 4;
const MAX_NUMBER_BITS = 30;
/** A change is mostly small, so it goes in smaller groups than other numbers. */
const CHANGE_GROUP = 3;

const hashOf = (bytes: ArrayLike<number>, length: number, seed: number): number =>
  fnvHash(bytes, length, mixHash(FNV_START, seed));

/** Packs bits into bytes, the lowest first. */
export class Writer {
  private readonly bytes: number[] = [];
  private pending = 0;
  private pendingBits = 0;

  /** At most 24 at a time. */
  bits(value: number, count: number): void {
    this.pending |= value << this.pendingBits;
    for (this.pendingBits += count; this.pendingBits >= 8; this.pendingBits -= 8) {
      this.bytes.push(this.pending & 0xff);
      this.pending >>>= 8;
    }
  }

  /** Gives the flag back, so that what it announces can follow in an `if`. */
  flag(isSet: boolean): boolean {
    this.bits(Number(isSet), 1);
    return isSet;
  }

  /** A whole number below 2^30, in groups of bits that each say whether another follows. */
  number(value: number, group = 7): void {
    const more = 1 << group;
    for (; value >= more; value >>>= group) this.bits((value & (more - 1)) | more, group + 1);
    this.bits(value, group + 1);
  }

  /** A number below 2^28 by its difference from `old`: one bit if there is none. */
  change(value: number, old: number): void {
    if (!this.flag(value !== old)) return;
    this.flag(value < old);
    this.number(Math.abs(value - old) - 1, CHANGE_GROUP);
  }

  list<T>(items: T[], write: (item: T) => void): void {
    for (const item of items) {
      this.flag(true);
      write(item);
    }
    this.flag(false);
  }

  /** Ends the frame with a check value over its bytes and `seed`. */
  seal(seed: number): Uint8Array {
    const { bytes } = this;
    if (this.pendingBits > 0) bytes.push(this.pending);
    const hash = hashOf(bytes, bytes.length, seed);
    for (let at = 0; at < CHECK_BYTES; at++) bytes.push((hash >>> (at * 8)) & 0xff);
    return new Uint8Array(bytes);
  }
}

export function damaged(): never {
  throw new RangeError('Damaged arena frame');
}

/** Every read takes at least one bit or throws, so no input can make a loop of reads hang. */
export class Reader {
  private at = 0;
  private pending = 0;
  private pendingBits = 0;

  constructor(private readonly bytes: Uint8Array) {}

  bits(count: number): number {
    for (; this.pendingBits < count; this.pendingBits += 8)
      this.pending |= this.byte() << this.pendingBits;
    const value = this.pending & ((1 << count) - 1);
    this.pending >>>= count;
    this.pendingBits -= count;
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  number(max = Infinity, group = 7): number {
    let value = 0;
    for (let shift = 0; shift < MAX_NUMBER_BITS; shift += group) {
      value += this.bits(group) * 2 ** shift;
      if (!this.flag()) return value <= max ? value : damaged();
    }
    return damaged();
  }

  change(old: number, max = Infinity): number {
    if (!this.flag()) return old;
    const sign = this.flag() ? -1 : 1;
    const value = old + sign * (this.number(Infinity, CHANGE_GROUP) + 1);
    return value >= 0 && value <= max ? value : damaged();
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    while (this.flag()) items.push(read());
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

  private byte(): number {
    return this.bytes[this.at++] ?? damaged();
  }
}
