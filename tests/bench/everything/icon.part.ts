// From the icon on a phone's home screen, in a browser that has just started and finds no server.
import { expectCutOff } from '../../browser/support/errors';
import { serve } from '../browser';
import { install, newFolder, painted, RUNS, Stopwatch, WHOLE_HOME, withPhone } from './phone';
import { recordsOf, SIZES } from './profile';

const AIM_MS = 1000;
const STARTS = {
  'From the icon to the games': '.posters [data-family]',
  'From the icon to the words that are due': WHOLE_HOME,
};

export default async function () {
  for (const { size, scale } of SIZES) {
    const watch = new Stopwatch(size);
    const starts = Object.entries(STARTS).filter(([name]) => watch.wants(name));
    if (starts.length === 0) continue;
    const [folder, server] = [newFolder(), await serve()];
    await withPhone(server.url, folder, (page) => install(page, recordsOf(scale))).finally(() =>
      server.stop(),
    );
    for (let run = 0; run < RUNS; run++) {
      for (const [name, selector] of starts) {
        await withPhone(server.url, folder, async (page) => {
          expectCutOff(page);
          await page.addInitScript(
            `window.paintedAt = (${painted})([${JSON.stringify(selector)}])`,
          );
          await watch.time(name, AIM_MS, [page], async () => {
            await page.goto('./', { waitUntil: 'commit' });
            return { ms: await page.evaluate('paintedAt') };
          });
        });
      }
    }
    watch.addRows();
  }
}
