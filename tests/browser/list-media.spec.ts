import type { Page } from '@playwright/test';
import { checkScreen, expect, test } from './support';
import { button } from './support/lists';
import { readRecords } from './support/storage';

/** 1200 by 900 pixels, which its EXIF data turns upright and follows with a place. */
async function cameraPhoto(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 900 });
    const pen = canvas.getContext('2d')!;
    pen.fillStyle = 'teal';
    pen.fillRect(0, 0, 600, 900);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  const turned = '4578696600004d4d002a00000008000101120003000000010006000000000000';
  const exif = Buffer.concat([Buffer.from(turned, 'hex'), Buffer.from('52.52N 13.40E')]);
  const head = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2]);
  return Buffer.concat([head, exif, jpeg.subarray(2)]);
}

/** Runs in the page. The microphone is refused once, and then hums. */
function fakeMicrophone() {
  let isRefused = true;
  navigator.mediaDevices.getUserMedia = async () => {
    if (isRefused) {
      isRefused = false;
      throw new DOMException('', 'NotAllowedError');
    }
    const context = new AudioContext();
    const [hum, output] = [context.createOscillator(), context.createMediaStreamDestination()];
    hum.connect(output);
    hum.start();
    Object.assign(window, { microphone: { context, track: output.stream.getTracks()[0] } });
    return output.stream;
  };
}

test('a list gets pictures and a recording, keeps them, and prints', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists', size: 'smallPhone' });
  const open = (side: string, row: number) =>
    page.getByRole('button', { name: `the ${side} in row ${row}` }).click();
  const pick = (label: string, buffer: Buffer) =>
    page.getByLabel(label, { exact: true }).setInputFiles({ name: 'x', mimeType: '', buffer });
  await button(page, 'Start an empty list').click();
  await page.evaluate(fakeMicrophone);
  await page.getByLabel('List name').fill('Tiere');
  for (const [at, word] of ['der Fisch', 'der Hund', 'der Wurm', 'die Biene'].entries())
    await page.getByLabel(`Translation ${at + 1}`).fill(word);
  await page.getByLabel('Play in this order').check();
  await page.getByLabel('Pictures and recordings').check();

  await open('term', 1);
  await pick('Photo', Buffer.from('no picture'));
  await expect(page.getByRole('alert')).toContainText('cannot read that as a picture');
  await pick('Photo', await cameraPhoto(page));
  const photo = page.getByRole('dialog').locator('img');
  await expect(photo).toHaveJSProperty('naturalWidth', 360);
  await expect(photo).toHaveJSProperty('naturalHeight', 480);
  await button(page, 'Record').click();
  await expect(page.getByRole('alert')).toContainText('microphone is not allowed');
  await checkScreen(page, 'lists-side');
  await button(page, 'Record').click();
  await page.waitForFunction(() => window.microphone?.context.currentTime > 1);
  // Leaving keeps what was said so far.
  await button(page, 'Done').click();
  await expect(
    button(page, 'Change the picture and the recording of the term in row 1'),
  ).toBeVisible();
  expect(await page.evaluate(() => window.microphone.track.readyState)).toBe('ended');

  await open('term', 2);
  await button(page, 'Sprite or emoji').click();
  await expect(page.locator('.side-offers button').first()).toHaveAccessibleName('dog');
  await checkScreen(page, 'lists-library');
  await button(page, 'dog').click();
  await button(page, 'Draw').click();
  await checkScreen(page, 'lists-drawing');
  await button(page, 'Use it').click();
  await button(page, 'Done').click();

  await open('term', 3);
  await button(page, 'Sprite or emoji').click();
  await page.getByLabel('Search, or type any emoji').fill('🪱');
  await page.keyboard.press('Enter');
  await button(page, 'Done').click();

  await page.getByLabel('Term 4').fill('bee');
  await page.getByLabel('Translation 4').evaluate((cell) => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([svg], 'bee.svg', { type: 'image/svg+xml' }));
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(photo).toHaveJSProperty('naturalWidth', 480);
  await button(page, 'Done').click();
  await checkScreen(page, 'lists-media');
  await button(page, 'Save list').click();
  await expect(page.getByText('Saved “Tiere”')).toBeVisible();

  const [{ value: list }] = await readRecords(page, 'lists');
  const files = await readRecords(page, 'files');
  expect(list).toMatchObject({
    inOrder: true,
    rows: [
      [{ text: '', picture: { kind: 'photo' }, sound: expect.any(String) }, 'der Fisch'],
      [{ text: '', picture: { kind: 'pixels' } }, 'der Hund'],
      [{ text: '', picture: { kind: 'emoji', emoji: '🪱' } }, 'der Wurm'],
      ['bee', { text: 'die Biene', picture: { kind: 'photo' } }],
    ],
  });
  expect(files).toHaveLength(3);
  for (const { value } of files) expect(atob(value.data)).not.toContain('52.52N');
  const { type, data } = files.find(({ key }) => key === list.rows[0][0].sound).value;
  const seconds = await page.evaluate(async (encoded) => {
    const { buffer } = Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0));
    return (await new AudioContext().decodeAudioData(buffer)).duration;
  }, data);
  expect(type).toMatch(/^audio\/(mp4|wav)$/);
  expect(seconds).toBeGreaterThan(0);

  await page.reload();
  await button(page, '0 of 4 known').click();
  await expect(page.locator('.row-table [role=img][aria-label=Picture]')).toHaveCount(4);
  await checkScreen(page, 'lists-known-pictures');
  await page.keyboard.press('Escape');
  await button(page, 'Print: Tiere').click();
  await expect(page.locator('.papers img')).toHaveCount(2);
  await checkScreen(page, 'lists-print-cards');
  await button(page, 'Test with key').click();
  await expect(page.locator('.paper-key li').first()).toHaveText('1.der Fisch');
  await checkScreen(page, 'lists-print-test');
  const pdf = await page.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});
