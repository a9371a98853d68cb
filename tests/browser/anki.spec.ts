import { readFileSync } from 'node:fs';
import { ankiPackage, CLOZE, SHARED } from '../unit/anki-package';
import { checkScreen, expect, test } from './support';
import { button, pickFile, previewRows } from './support/lists';

const WORDS = { Hund: 'dog', Katze: 'cat', Pferd: 'horse', Maus: 'mouse', Vogel: 'bird' };
const PICTURES = ['a.png', 'b.svg', 'broken.jpg', 'https://example.com/mouse.jpg', ''];

const deck = () =>
  ankiPackage(
    [
      ...Object.entries(WORDS).map(([german, english], at) => ({
        type: SHARED,
        deck: 'German::Animals',
        fields: [
          String(at),
          `Da ist ${german}.`,
          '',
          english,
          '',
          german,
          at === 0 ? '[sound:hund.wav]' : '',
          PICTURES[at] && `<img src="${PICTURES[at]}" onerror="alert(1)">`,
        ],
      })),
      { type: CLOZE, deck: 'German::Gaps', fields: ['Der {{c1::Hund}} bellt.', ''] },
      { deck: 'German::Gaps', fields: ['[sound:sign.mp4]', 'danke'] },
    ],
    {
      media: {
        'a.png': readFileSync('public/icons/icon-512.png'),
        'b.svg': Buffer.from(
          '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
        ),
        'broken.jpg': Buffer.from('no picture'),
        'hund.wav': Buffer.from('RIFF0000WAVEfmt '),
      },
    },
  );

test('an Anki package becomes a list with its pictures and sounds', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists' });
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const whole = await deck();
  await pickFile(page, 'German.apkg', whole.subarray(0, -100));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');

  await pickFile(page, 'German.apkg', whole);
  await expect
    .poll(() => previewRows(page))
    .toEqual([...Object.entries(WORDS), ['Der ___ bellt.', 'Hund']]);
  await expect(page.getByText('Note 3: its picture or recording cannot be read')).toBeVisible();
  await expect(page.getByText('Note 4: its picture or recording is not in')).toBeVisible();
  await expect(page.getByText('Note 7: one side is only a video')).toBeVisible();
  await checkScreen(page, 'import-anki');

  await page.getByLabel('Deck').selectOption('German::Animals');
  await page.getByText('Frequent words (5)').click();
  await page.getByRole('combobox', { name: 'Picture' }).selectOption('With the term');
  await checkScreen(page, 'import-anki-fields');
  await button(page, 'Edit note 1').click();
  await page.getByRole('dialog').getByLabel('Term').fill('der Hund');
  await page.keyboard.press('Enter');
  await button(page, 'Save list').dblclick();
  await expect(page.getByText('Saved “German – Animals”')).toBeVisible();
  expect(requested.filter((url) => url.includes('example.com'))).toEqual([]);

  await page.reload();
  await button(page, 'Edit: German – Animals').click();
  const widths = () =>
    page.locator('.cell-picture img').evaluateAll((all) => all.map((image) => image.naturalWidth));
  await expect.poll(widths).toEqual([480, 480]);
});

test('the reader of packages works offline once it has been used, and says so before', async ({
  openDevice,
  server,
}) => {
  const [used, unused] = await Promise.all(
    [1, 2].map(() => openDevice({ at: '#/lists', serviceWorker: true })),
  );
  for (const page of [used, unused])
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  async function preview() {
    await pickFile(used, 'German.apkg', await deck());
    await expect(used.getByRole('cell', { name: 'Vogel' })).toBeVisible();
    await button(used, 'Discard').click();
  }
  await preview();
  await (await used.context().newCDPSession(used)).send('Network.clearBrowserCache');
  await server.stop();
  await preview();
  await pickFile(unused, 'German.apkg', await deck());
  await expect(unused.getByRole('alert')).toContainText('Go online');
});
