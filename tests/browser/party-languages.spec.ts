import { readTable } from '../../scripts/message-files.js';
import {
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  expectPlayers,
  joinRoom,
  startMatch,
  test,
} from './support';

/** Each word's name, by its key. */
function namesIn(language: string): Record<string, string> {
  const { words, sprites } = readTable('src/pixels/phrases', language);
  return Object.fromEntries([
    ...Object.keys(words).map((key) => [key, words[key].split(/[,،]/)[0]]),
    ...Object.keys(sprites).map((key) => [key, sprites[key].name]),
  ]);
}

test('a party in four languages at once', async ({ openDevice }) => {
  test.slow();
  const players = [];
  for (const language of ['en', 'tr', 'uk', 'ar']) {
    const page = await openDevice({ name: language, preferences: { language } });
    players.push({ page, language, names: namesIn(language) });
  }
  const [host, ...guests] = players.map(({ page }) => page);
  const code = await createRoom(host, 'pixel-guesser');
  for (const page of guests) await joinRoom(page, code);
  await expectPlayers(host, 4);
  const timers = { chooseSeconds: 60, countdownSeconds: 1, drawSeconds: 180, revealSeconds: 30 };
  await changeSettings(host, timers);
  await startMatch(host);

  const guessers = [];
  let artist;
  for (const player of players) {
    await expect(player.page.locator('.guesser-offer, .guesser-interval')).toBeVisible();
    if (await player.page.locator('.guesser-offer').isVisible()) artist = player;
    else guessers.push(player);
  }
  await artist.page.locator('.guesser-offer button').first().click();
  await expectPhase([host, ...guests], 'guessing');
  const secret = await artist.page.locator('.guesser-painting .guesser-word').textContent();
  const key = Object.keys(artist.names).find((one) => artist.names[one] === secret)!;
  expect(key, `${secret} is a word of ${artist.language}`).toBeDefined();
  await drawPicture(artist.page);

  for (const [index, { page, language, names }] of guessers.entries()) {
    const characters = names[key].replace(/[\s\p{M}]/gu, '');
    await expect(page.locator('.guesser-letter')).toHaveCount([...characters].length);
    await checkScreen(page, `party-languages-${language}`);
    // The first answers in the artist's language, and the others in their own.
    await page.getByRole('textbox').fill(index === 0 ? secret : names[key]);
    await page.getByRole('textbox').press('Enter');
  }

  await expectPhase([host, ...guests], 'reveal');
  for (const { page, names } of players)
    await expect(page.locator('.guesser-word-large')).toHaveText(names[key]);
});
