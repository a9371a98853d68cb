import { readFile } from 'node:fs/promises';
import { SPRITES } from '../../src/pixels/sprites';
import { checkScreen, expect, SMALL_PICTURE, test, type Page } from './support';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const titles = (page: Page) => page.locator('.gallery-tile strong');

async function keepFromLink(page: Page, picture: string, title: string) {
  await page.goto(`#/gallery/${picture}?title=${encodeURIComponent(title)}`);
  await button(page, 'Keep in my gallery').click();
  await expect(titles(page).first()).toHaveText(title);
}

/** Runs in the page: the size of a PNG, and how many pixels it has of each colour. */
async function coloursOf(base64: string) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const counts = new Map<number, number>();
  for (const pixel of new Uint32Array(data.buffer)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return { side: image.width, transparent: counts.get(0), counts: [...counts.values()] };
}

test('pictures are kept, deleted with undo, and exported crisply', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/gallery' });
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await checkScreen(page, 'gallery-empty');
  for (const { id, picture } of SPRITES.slice(0, 2)) await keepFromLink(page, picture, id);
  await keepFromLink(page, SMALL_PICTURE, '<b>Bär</b> & co');
  const all = ['<b>Bär</b> & co', SPRITES[1].id, SPRITES[0].id];
  await page.reload();
  await expect(titles(page)).toHaveText(all);
  await expect(page.locator('.gallery-tile').first()).toContainText(/\d+ \w+ \d{4}|\w+ \d+, \d{4}/);

  await titles(page).first().click();
  await checkScreen(page, 'gallery-picture');
  const download = page.waitForEvent('download');
  await button(page, 'Save PNG').click();
  const png = await readFile(await (await download).path(), 'base64');
  const cell = 128 * 128;
  expect(await page.evaluate(coloursOf, png)).toEqual({
    side: 1024,
    transparent: 56 * cell,
    counts: [56 * cell, 4 * cell, 4 * cell],
  });

  for (const left of [2, 1]) {
    await button(page, 'Delete').click();
    await expect(titles(page)).toHaveCount(left);
    if (left > 1) await titles(page).first().click();
  }
  await expect(button(page, 'Undo')).toBeFocused();
  await checkScreen(page, 'gallery-undo');
  await button(page, 'Undo').click();
  await expect(titles(page)).toHaveText(all.slice(1));
  await button(page, 'Undo').click();
  await expect(titles(page)).toHaveText(all);
  await page.reload();
  await expect(titles(page)).toHaveText(all);
  await button(page, 'Mine').click();
  await expect(titles(page)).toHaveCount(0);
});

test('a link carries the picture to another device, and a broken one says so', async ({
  openDevice,
}) => {
  const sender = await openDevice({ lan: true });
  await keepFromLink(sender, SPRITES[0].picture, 'Grüße? #1');
  await titles(sender).click();
  await button(sender, 'Share link').click();
  const link = await sender.getByLabel('Link to this picture').inputValue();

  const receiver = await openDevice({ language: 'de', at: link });
  await expect(receiver.getByRole('heading', { name: 'Grüße? #1' })).toBeVisible();
  const drawn = (page: Page) => page.getByRole('img', { name: 'Grüße? #1' }).innerHTML();
  expect(await drawn(receiver)).toBe(await drawn(sender));
  await checkScreen(receiver, 'gallery-shared');

  await receiver.goto(link.slice(0, link.indexOf('?') - 10));
  await expect(receiver.getByRole('heading', { name: 'Dieser Link ist kaputt' })).toBeVisible();
  await checkScreen(receiver, 'gallery-broken');
  await receiver.getByRole('link', { name: 'Meine Galerie öffnen' }).click();
  await expect(receiver.getByText('Noch leer')).toBeVisible();
});
