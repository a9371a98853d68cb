import { changeSettings, checkScreen, createRoom, expect, expectPhase } from './support';
import { expectPlayers, joinRoom, startMatch, test, type Page } from './support';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

test('three draw one picture, and the caught impostor names the word', async ({ openDevice }) => {
  const names = ['Mia', 'Sam', 'Jonas'];
  const players = await Promise.all(names.map((name) => openDevice({ name })));
  const [host, ...guests] = players as [Page, ...Page[]];
  const tv = await openDevice({ size: 'tv' });
  const code = await createRoom(host, 'pixel-impostor');
  await Promise.all([...guests.map((guest) => joinRoom(guest, code)), joinRoom(tv, code, 'tv')]);
  await expectPlayers(host, 3);
  await changeSettings(host, { rounds: '1', turnSeconds: 120, talkSeconds: 300, voteSeconds: 120 });
  await startMatch(host);

  await expectPhase([...players, tv], 'briefing');
  const cards = [];
  for (const page of players) {
    await button(page, 'Tap to look').click();
    cards.push(await page.locator('.secret-card b').innerText());
  }
  const role = cards.indexOf('Impostor');
  const [impostor, word] = [players[role]!, cards.at(role - 1)!];
  expect(cards.filter((card) => card === word)).toHaveLength(2);
  await checkScreen(players[2]!, 'impostor-briefing');
  for (const page of players) await button(page, 'Got it').click();

  for (let turn = 0; turn < 6; turn++) {
    await expect(tv.getByText(`Lap ${turn < 3 ? 1 : 2} of 2`)).toBeVisible();
    const name = await tv.locator('.easel-on bdi').innerText();
    const page = players[names.indexOf(name)]!;
    const { x, y, width } = (await page.locator('.pixel-canvas').boundingBox())!;
    // The drag crosses twelve cells, and the ink lasts for eight.
    await page.mouse.move(x + (2.5 * width) / 16, y + ((3.5 + turn) * width) / 16);
    await page.mouse.down();
    await page.mouse.move(x + (13.5 * width) / 16, y + ((3.5 + 2 * turn) * width) / 16);
    await page.mouse.up();
    await button(page, 'Undo').click();
    await expect(page.getByRole('heading', { name: 'Your turn: 1 cell' })).toBeVisible();
    if (turn === 4) await checkScreen(page, 'impostor-turn');
    await button(page, 'Done').click();
    await expect(tv.getByRole('heading', { name: `${name} is drawing` })).toBeHidden();
  }

  await expectPhase(players, 'talking');
  await expect(tv.getByRole('heading', { name: 'Talk it over!' })).toBeVisible();
  await checkScreen(tv, 'impostor-talking');
  await button(host, 'Next').click();
  await expectPhase(players, 'voting');
  for (const page of players) {
    await button(page, names.at(page === impostor ? role - 1 : role)!).click();
    if (page === host) await checkScreen(page, 'impostor-voting');
    await button(page, 'Accuse').click();
  }

  await expect(tv.getByRole('heading', { name: `${names[role]} is caught!` })).toBeVisible();
  await checkScreen(tv, 'impostor-unmasking');
  await expectPhase(impostor, 'guessing');
  await checkScreen(impostor, 'impostor-guessing');
  await impostor.getByRole('textbox').fill(word.toUpperCase());
  await impostor.keyboard.press('Enter');
  await expect(tv.getByRole('heading', { name: `${names[role]} steals the win!` })).toBeVisible();
  await expect(tv.locator('.impostor-stamp')).toHaveText(word);
  await checkScreen(host, 'impostor-verdict');
});
