// Lighthouse with its default mobile profile, on the home screen's first visit.
import { createServer } from 'node:net';
import { once } from 'node:events';
import lighthouse from 'lighthouse';
import { withApp } from './browser';
import { percentile, report } from './report';

const RUNS = 3;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

const port = await freePort();
await withApp(async (_, server) => {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const { lhr } = await lighthouse(server.url, {
      port,
      onlyCategories: ['performance', 'accessibility'],
    });
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    runs.push(lhr);
  }
  const median = (read) => percentile(runs.map(read), 50);
  const score = (name) => median(({ categories }) => Math.round(categories[name].score * 100));
  report(`Performance, median of ${RUNS}`, score('performance'), '', { atLeast: 95 });
  report('Accessibility', score('accessibility'), '', { atLeast: 100 });
  for (const id of ['first-contentful-paint', 'largest-contentful-paint', 'total-blocking-time']) {
    report(
      `  ${runs[0].audits[id].title}`,
      median(({ audits }) => audits[id].numericValue),
      'ms',
    );
  }
  report(
    '  Cumulative Layout Shift',
    median(({ audits }) => audits['cumulative-layout-shift'].numericValue),
    '',
  );
  const { categories, audits } = runs[0];
  for (const { id } of categories.accessibility.auditRefs) {
    if (audits[id].score === 0) console.log(`  Fails: ${audits[id].title}`);
  }
}, `--remote-debugging-port=${port}`);
