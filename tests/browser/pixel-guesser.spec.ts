import {
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  inSettings,
} from './support';
import { expectPhase, expectPlayers, joinRoom, startMatch, test, type Page } from './support';

const KEYBOARD_PX = 300;
const SMALLEST = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];
const PATIENT = { customOnly: true, chooseSeconds: 60, drawSeconds: 180, resultsSeconds: 60 };

const field = (page: Page) => page.getByRole('textbox');

async function guess(page: Page, text: string) {
  await field(page).fill(text);
  await field(page).press('Enter');
}

async function artistFirst(one: Page, other: Page) {
  await expect(one.locator('.guesser-offer, .guesser-interval')).toBeVisible();
  return (await one.locator('.guesser-offer').isVisible()) ? [one, other] : [other, one];
}

/** Headless browsers have no on-screen keyboard, so the visual viewport is told of one. */
async function expectPlayableAboveKeyboard(page: Page) {
  const cover = (covered: number) =>
    page.evaluate((pixels) => {
      const get = () => innerHeight - pixels;
      Object.defineProperty(visualViewport, 'height', { get, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    }, covered);
  await cover(KEYBOARD_PX);
  const canvas = await page.locator('.guesser-easel svg').boundingBox();
  for (const { y, height } of [canvas, await field(page).boundingBox()]) {
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height - KEYBOARD_PX + 1);
  }
  expect(canvas.height).toBeGreaterThan(140);
  await cover(0);
}

async function expectEnterToSpareComposition(page: Page) {
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'ねこ', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  await input.send('Input.insertText', { text: '猫' });
  await expect(field(page)).toHaveValue('猫');
  await expect(page.getByRole('log')).not.toContainText(/ねこ|猫/);
}

test('two players draw and guess custom words in two languages, to the final ranking', async ({
  openDevice,
}) => {
  const host = await openDevice({ name: 'Host' });
  const guest = await openDevice({ name: 'Maximiliane Wolkenkuckucksheimer', language: 'de' });
  const tv = await openDevice({ size: 'tv' });
  const code = await createRoom(host, 'pixel-guesser');
  await Promise.all([joinRoom(guest, code), joinRoom(tv, code, 'tv')]);
  await expectPlayers(host, 2);
  await inSettings(host, async () => {
    await host.getByRole('button', { name: 'Your own words' }).click();
    await host.getByLabel('Paste words').fill('1. windmill (building) - Windmühle');
    await expect(host.getByRole('dialog').last().getByRole('listitem')).toHaveText(
      'windmill (German: Windmühle)',
    );
    await checkScreen(host, 'guesser-words');
    await host.getByRole('button', { name: 'Use these words' }).click();
  });
  await expect(guest.getByText('1 word')).toBeVisible();
  await changeSettings(host, { ...PATIENT, countdownSeconds: 2, revealSeconds: 4 });
  await startMatch(host);

  const [first, second] = await artistFirst(host, guest);
  await checkScreen(first, 'guesser-choosing');
  await first.getByRole('button', { name: /^Windm/i }).click();
  await checkScreen(second, 'guesser-countdown');

  await expectPhase([first, second], 'guessing');
  await expect(field(second)).toBeFocused();
  await expect(second.locator('.guesser-letter')).toHaveCount(second === host ? 8 : 9);
  await drawPicture(first);
  for (const page of [second, tv]) await expect(page.locator('.guesser-easel path')).toHaveCount(2);
  await expectPlayableAboveKeyboard(second);
  await expectEnterToSpareComposition(second);

  await guess(second, 'x'.repeat(61));
  await expect(second.getByText(/60 (characters|Zeichen)/)).toBeVisible();
  await expect(field(second)).toHaveValue('x'.repeat(61));
  await second.reload();
  await expect(field(second)).toHaveValue('x'.repeat(61));
  await guess(second, '<b>tower</b>');
  await guess(second, 'windmil');
  await expect(second.locator('.guesser-close')).toContainText('windmil');
  for (const page of [first, tv]) await expect(page.getByRole('log')).toContainText('<b>tower</b>');
  await expect(tv.locator('main')).not.toContainText(/windm/i);
  for (const page of [first, second])
    await expect(page.locator('.guesser-strip li')).toHaveCount(2);
  await checkScreen(first, 'guesser-painting');
  await checkScreen(second, 'guesser-guessing');
  await checkScreen(tv, 'guesser-guessing');

  await host.getByRole('button', { name: 'Hide something for everyone' }).click();
  await host.getByRole('button', { name: 'Hide “<b>tower</b>”' }).click();
  await expect(tv.getByRole('log')).toContainText('(hidden)');
  await host.keyboard.press('Escape');
  await guess(second, 'die WINDMUEHLE!');
  await expect(tv.getByRole('heading', { name: /The word was\s*windmill/ })).toBeVisible();
  await checkScreen(second, 'guesser-reveal');

  await second.getByRole('button', { name: /^Windm/i }).click();
  await drawPicture(second);
  await second.reload();
  await expect(second.locator('.pixel-canvas .pixel-art path')).toHaveCount(2);
  await expect(first.locator('.guesser-easel path')).toHaveCount(2);
  await guess(first, 'Windmill');

  await expectPhase([host, guest, tv], 'pixelguesser-results');
  // A tie has no podium.
  const scoresOn = (page: Page) => page.locator('.podium-step > :last-child, .ranking-score');
  await expect(scoresOn(tv)).toHaveCount(2);
  const scores = await scoresOn(tv).allTextContents();
  expect(scores).toEqual([
    expect.stringMatching(/^[1-9]\d+$/),
    expect.stringMatching(/^[1-9]\d+$/),
  ]);
  for (const page of [host, guest]) {
    await expect(scoresOn(page)).toHaveText(scores);
    await expect(page.locator('.showcase li')).toHaveCount(2);
  }
  await checkScreen(guest, 'guesser-results');
});

test("the owner's saved list supplies the words, and the artist's gallery keeps the drawing", async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/lists' });
  const rows = ['perro - dog', 'gato - cat', 'casa - house', 'barco - ship'];
  await page.getByLabel('Paste your words').fill(['Spanish', ...rows].join('\n'));
  await page.getByRole('button', { name: 'Save list' }).click();
  await expect(page.getByText('Saved “Spanish”')).toBeVisible();

  const guest = await openDevice();
  await joinRoom(guest, await createRoom(page, 'pixel-guesser'));
  await inSettings(page, async () => {
    await page.getByRole('button', { name: 'Your own words' }).click();
    await page.getByRole('button', { name: 'Spanish' }).click();
  });
  await expect(guest.getByText('Spanish')).toBeVisible();
  await changeSettings(page, { ...PATIENT, revealSeconds: 2, countdownSeconds: 1 });
  await startMatch(page);

  let [artist, guesser] = await artistFirst(page, guest);
  const drawn = new Map<Page, string>();
  for (let turn = 1; turn <= 2; turn++, [artist, guesser] = [guesser, artist]) {
    const offer = artist.locator('.guesser-offer button');
    await expect(offer).toHaveText(Array(2).fill(/^(perro|gato|casa|barco)$/));
    const word = await offer.first().textContent();
    drawn.set(artist, word);
    await offer.first().click();
    await drawPicture(artist);
    await expect(guesser.locator('.guesser-easel path')).toHaveCount(2);
    await guess(guesser, rows.find((row) => row.startsWith(word)).split(' - ')[1]);
  }
  await expectPhase(guest, 'pixelguesser-results');
  const gallery = await guest.context().newPage();
  await gallery.goto('#/gallery');
  await expect(gallery.locator('.gallery-tile strong')).toHaveText([drawn.get(guest)]);
});

test('an artist who does nothing is warned, skipped, and can come back', async ({ openDevice }) => {
  const host = await openDevice({ name: 'Host' });
  const guest = await openDevice({ name: 'Guest' });
  const code = await createRoom(host, 'pixel-guesser');
  await joinRoom(guest, code);
  await changeSettings(host, {
    chooseSeconds: 3,
    countdownSeconds: 1,
    drawSeconds: 180,
    revealSeconds: 30,
  });
  await startMatch(host);
  const [artist, guesser] = await artistFirst(host, guest);
  await expect(artist.getByText(/Start drawing, or your turn ends/)).toBeVisible();
  await checkScreen(artist, 'guesser-start-warning');
  await artist.getByRole('button', { name: 'I’m here' }).waitFor();
  await checkScreen(artist, 'guesser-benched');
  await artist.getByRole('button', { name: 'I’m here' }).click();
  await expect(artist.getByText('You missed your turn')).toBeHidden();
  await expect(guesser.getByText('Nothing was drawn')).toBeVisible();
});

test('a latecomer guesses at once, and gets a turn', async ({ openDevice }) => {
  const host = await openDevice({ name: 'Host' });
  const guest = await openDevice({ name: 'Guest' });
  const code = await createRoom(host, 'pixel-guesser');
  await joinRoom(guest, code);
  await changeSettings(host, {
    chooseSeconds: 60,
    countdownSeconds: 1,
    drawSeconds: 180,
    canvasSize: 'large',
  });
  await startMatch(host);
  const [artist] = await artistFirst(host, guest);
  const offer = artist.locator('.guesser-offer button').first();
  const word = await offer.textContent();
  await offer.click();

  const late = await openDevice({ name: 'Late' });
  await joinRoom(late, code);
  await guess(late, word);
  await expect(late.getByText(/You got it/)).toBeVisible();
  await expect(artist.getByText('Turn 1 of 3')).toBeVisible();
  await checkScreen(artist, 'guesser-painting-large');
});

test('a device offers no word again, after a reload and in other rooms', async ({ openDevice }) => {
  const host = await openDevice();
  const offered = new Set<string>();
  await createRoom(host, 'pixel-guesser');
  for (const evening of [1, 2, 3]) {
    // The pack has ten words, so luck would pass once in a hundred times.
    await changeSettings(host, { theme: 'signs', difficulty: 'hard', chooseSeconds: 60 });
    const guest = await openDevice();
    await joinRoom(guest, (await host.locator('main').getAttribute('data-room'))!);
    await expectPlayers(host, 2);
    await startMatch(host);
    const [artist, guesser] = await artistFirst(host, guest);
    const buttons = artist.locator('.guesser-offer button');
    for (const text of await buttons.allTextContents()) offered.add(text);
    expect(offered.size).toBe(3 * evening);
    if (evening === 3) {
      await checkScreen(artist, 'guesser-offer', { fitsAt: SMALLEST });
      await buttons.first().click();
      await expect(guesser.locator('.guesser-theme')).toHaveText('Signs and shapes');
      await checkScreen(guesser, 'guesser-theme', { fitsAt: SMALLEST });
      return;
    }
    await host.reload();
    await expectPhase(host, /./);
    await host.goto('#/new/pixel-guesser');
    await host.getByRole('button', { name: 'Leave it' }).click();
    await expectPhase(host, 'lobby');
    await expect(host.locator('main')).not.toHaveAttribute('data-listing', 'pending');
  }
});
