import type { Page } from '@playwright/test';

export interface Row {
  name: string;
  /** Of the input, such as "8 players". */
  size: string;
  /** On the clock. */
  ms: number;
  aimMs: number;
  /** What the page's main thread worked, which other load inflates less. */
  cpuMs?: number;
}

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const chosen = new RegExp(process.env.ROWS ?? '', 'i');
const rows: Row[] = [];

/** Whether `ROWS` asks for this row, so that a part can skip its work. */
export const isWanted = (name: string, size = '') => chosen.test(`${name}, ${size}`);

export function addRow(row: Row) {
  if (isWanted(row.name, row.size)) rows.push(row);
}

/** Slows the page's CPU, until the returned function is called. That burns a core, so set up first. */
export async function slowDown(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return async () => {
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await devTools.detach();
  };
}

const holds = ({ ms, aimMs }: Row) => ms < aimMs;
/** A row without a time comes first. */
const share = ({ ms, aimMs }: Row) => (Number.isNaN(ms) ? Number.MAX_VALUE : ms / aimMs);
const whole = (ms?: number) => ms?.toLocaleString('en', { maximumFractionDigits: 0 }) ?? '';

/** Worst against its aim first. A miss fails the benchmark, as does an empty table. */
export function printTable() {
  const lines = [
    ['What', 'Input', 'ms', 'Aim', 'CPU ms', ''],
    ...rows
      .toSorted((a, b) => share(b) - share(a))
      .map((row) => [
        row.name,
        row.size,
        ...[row.ms, row.aimMs, row.cpuMs].map(whole),
        holds(row) ? 'ok' : 'MISSED',
      ]),
  ];
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  const pad = (cell: string, at: number) => cell[at < 2 ? 'padEnd' : 'padStart'](widths[at]);
  for (const line of lines) console.log(line.map(pad).join('  ').trimEnd());
  const held = rows.filter(holds).length;
  console.log(`${held} of ${rows.length} within their aims, with the CPU slowed ${SLOWDOWN} times`);
  if (held === 0 || held < rows.length) process.exitCode = 1;
}
