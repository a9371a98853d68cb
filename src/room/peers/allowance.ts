/** A token bucket: `burst` at once, then `perSecond`. */
export class Allowance {
  private tokens: number;
  private countedAt = -Infinity;

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.tokens = burst;
  }

  has(now: number): boolean {
    const earned = ((now - this.countedAt) / 1000) * this.perSecond;
    this.tokens = Math.min(this.burst, this.tokens + earned);
    this.countedAt = now;
    return this.tokens >= 1;
  }

  take(now: number): boolean {
    const allowed = this.has(now);
    if (allowed) this.tokens--;
    return allowed;
  }
}
