import { availableParallelism, cpus, loadavg } from 'node:os';

type Target =
  { atMost: number } | { atLeast: number } | { under: number } | { between: [number, number] };

const format = (value: number) =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 });

function judge(value: number, target: Target): [words: string, limit: number, holds: boolean] {
  if ('between' in target) {
    const [least, most] = target.between;
    return [`${format(least)} to`, most, value >= least && value <= most];
  }
  if ('atMost' in target) return ['at most', target.atMost, value <= target.atMost];
  if ('atLeast' in target) return ['at least', target.atLeast, value >= target.atLeast];
  return ['under', target.under, value < target.under];
}

/** Prints a figure beside its target, if it has one. A miss fails the benchmark. */
export function report(name: string, value: number, unit: string, target?: Target) {
  let line = `${name.padEnd(58)} ${format(value).padStart(9)} ${unit.padEnd(6)}`;
  if (target) {
    const [words, limit, holds] = judge(value, target);
    line += ` ${holds ? 'ok    ' : 'MISSED'} target: ${words} ${format(limit)}`;
    if (!holds) process.exitCode = 1;
  }
  console.log(line.trimEnd());
}

/** Times mean little without the machine and what else it was doing. */
export function reportMachine() {
  const load = format(loadavg()[0]);
  console.log(
    `${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}, load ${load}`,
  );
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;

/** By nearest rank. NaN, which misses any target, when there are no values. */
export const percentile = (values: number[], percent: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1] ?? NaN;

/**
 * Time on the clock counts other programs too, and the process's CPU time counts the compiler's and
 * collector's threads. Neither is less than this thread's work, so the smaller is the better figure.
 */
export function time(run: () => void) {
  const cpu = process.cpuUsage();
  const startedAt = performance.now();
  run();
  const wallMs = performance.now() - startedAt;
  const { user, system } = process.cpuUsage(cpu);
  return { wallMs, ms: Math.min(wallMs, (user + system) / 1000) };
}

/** Those of a benchmark's parts that `PARTS` names, or all. */
export function askedParts(known: string[]) {
  const asked = process.env.PARTS?.split(',') ?? known;
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`No part "${unknown}". Choose from: ${known.join(', ')}`);
  return asked;
}
