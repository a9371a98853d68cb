/**
 * A mode's `upgrade`. Each step is named by the version that it reads, and gives the next one. A save
 * goes through the steps from its own version on, and through no earlier one.
 */
export const upgrades =
  (steps: Record<number, (old: unknown) => unknown>) =>
  (state: unknown, version: number): unknown =>
    Object.entries(steps)
      .filter(([from]) => Number(from) >= version)
      .reduce((old, [, step]) => step(old), state);
