// Goes through everything that people do, and prints one table, worst first.
//   PARTS=pages,sync  runs only those files of everything/*.part.ts
//   ROWS=class        measures only the rows whose "name, input" matches that pattern
//   SLOWDOWN=1        leaves the CPU at full speed
import type { Browser } from '@playwright/test';
import { withApp } from './browser';
import { printTable } from './everything/table';
import { askedParts } from './report';

type Part = (browser: Browser, server) => Promise<void>;

const files = import.meta.glob<Part>('./everything/*.part.ts', { eager: true, import: 'default' });
const parts = new Map(
  Object.entries(files).map(([path, part]) => [path.replace(/^.*\/|\.part\.ts$/g, ''), part]),
);
const asked = askedParts([...parts.keys()]);

await withApp(async (browser, server) => {
  for (const name of asked) {
    const startedAt = performance.now();
    // The other parts' rows are still worth having.
    await parts.get(name)!(browser, server).catch((error) => {
      console.error(error);
      process.exitCode = 1;
    });
    console.log(`The part "${name}" took ${Math.round((performance.now() - startedAt) / 1000)} s`);
  }
});
printTable();
