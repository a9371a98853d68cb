export type RandomState = [number, number, number, number];

/** A seeded generator (sfc32) whose whole state fits in a snapshot. */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  constructor(state: RandomState) {
    this.restore(state);
  }

  /** The same text always gives the same sequence. */
  static from(seed: string | number): Random {
    const random = new Random([0x9e3779b9, 0x243f6a88, 0xb7e15162, 1]);
    for (const character of String(seed)) {
      random.a ^= character.codePointAt(0)!;
      for (let round = 0; round < 12; round++) random.next();
    }
    return random;
  }

  save(): RandomState {
    return [this.a, this.b, this.c, this.d];
  }

  restore([a, b, c, d]: RandomState): void {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.d = d | 0;
  }

  /** Uniform in [0, 1). */
  next(): number {
    const sum = (this.a + this.b + this.d) | 0;
    this.d = (this.d + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('Cannot pick from an empty list');
    return items[this.int(0, items.length - 1)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [result[last], result[other]] = [result[other]!, result[last]!];
    }
    return result;
  }

  /** The state of a new, independent generator. */
  fork(): RandomState {
    const word = (): number => (this.next() * 2 ** 32) | 0;
    return [word(), word(), word(), word()];
  }
}
