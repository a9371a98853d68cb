import { diff, isContainer, type Patch } from '../protocol/patch';

/** A record is written whole again once its patches are this many, or this many times its size. */
const MAX_PATCHES = 500;
const MAX_GROWTH = 4;

/** About as many bytes as it takes to store. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length + 2;
  if (!isContainer(value)) return 3;
  let size = 2;
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item);
  else for (const key in value) size += key.length + 2 + sizeOf(value[key]);
  return size;
}

/** A record that was written whole, and the patches that have been appended to it since. */
export class Journal {
  private readonly wholeSize: number;
  private patchesSize = 0;
  private patches = 0;

  constructor(private value: unknown) {
    this.wholeSize = sizeOf(value);
  }

  /** The patch to append for this value. Null if it had better be written whole. */
  advance(value: unknown): Patch | null {
    const patch = diff(this.value, value) ?? {};
    const size = sizeOf(patch);
    this.value = value;
    this.patchesSize += size;
    const isLong = ++this.patches > MAX_PATCHES || this.patchesSize > MAX_GROWTH * this.wholeSize;
    return isLong || 2 * size > this.wholeSize ? null : patch;
  }
}
