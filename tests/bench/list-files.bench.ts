// Takes a large deck's photos and recordings into an empty profile on the real disk, and out again.
import { randomBytes } from 'node:crypto';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button } from '../browser/support/shell';
import { fileRecord } from '../fixtures';
import { withApp } from './browser';
import { newFolder, withPhone } from './everything/phone';
import { report } from './report';

const ROWS = 5000;
const PHOTOS = 500;

const filesOf = (count: number, type: string, start: string, bytes: number) =>
  Array.from({ length: count }, () =>
    fileRecord(type, Buffer.concat([Buffer.from(start, 'latin1'), randomBytes(bytes)])),
  );

function listsFile(recordings: number) {
  const photos = filesOf(PHOTOS, 'image/jpeg', '\xff\xd8\xff', 25_000);
  const sounds = filesOf(recordings, 'audio/mpeg', 'ID3', 20_000);
  const rows = Array.from({ length: ROWS }, (_, at) => [
    photos[at] ? { text: `a${at}`, picture: { kind: 'photo', file: photos[at].key } } : `a${at}`,
    sounds[at] ? { text: `b${at}`, sound: sounds[at].key } : `b${at}`,
  ]);
  const lists = [{ id: 'deck', name: 'Deck', languages: ['en', 'de'], edition: 1, rows }];
  const lines = [...photos, ...sounds].map(({ key, value }) =>
    JSON.stringify({ id: key, ...value }),
  );
  return `{"kind":"pixel-parlor-lists","format":2,"lists":${JSON.stringify(lists)},"files":[\n${lines.join(',\n')}\n]}`;
}

async function timed(name: string, work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  report(name, (performance.now() - start) / 1000, 's');
}

async function measure(url: string, recordings: number, folder: string) {
  const file = join(folder, 'deck.json');
  writeFileSync(file, listsFile(recordings));
  return withPhone(url, join(folder, 'profile'), async (page) => {
    const context = page.context();
    context.setDefaultTimeout(200_000);
    await page.goto(`${url}#/lists`);
    await page.getByText('Choose a file').waitFor();
    report(`${PHOTOS} photos and ${recordings} recordings`, statSync(file).size / 1e6, 'MB');
    await timed('  Check', async () => {
      await page.locator('input[type=file]').setInputFiles(file);
      await button(page, 'Keep 1 list').waitFor();
    });
    await timed('  Store', async () => {
      await button(page, 'Keep 1 list').click();
      await button(page, 'Edit: Deck').waitFor();
    });
    await timed('  Make a link', async () => {
      await button(page, 'Share: Deck').click();
      await page.locator('[data-share-link]').waitFor();
    });
    await page.goto(`${url}#/settings`);
    await page.reload();
    const downloading = page.waitForEvent('download');
    await timed('  Export a backup', () =>
      Promise.all([button(page, 'Export').click(), downloading]),
    );
    const { size } = statSync(await (await downloading).path());
    report('  Its size ÷ the file’s', size / statSync(file).size, '', { atLeast: 1 });
  });
}

await withApp(async (_, server) => {
  for (const recordings of [0, 4000]) {
    const folder = newFolder();
    await measure(server.url, recordings, folder).finally(() =>
      rmSync(folder, { recursive: true }),
    );
  }
});
