import { PALETTE } from '../../src/pixels/palette';
import {
  addBots,
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  inSettings,
} from './support';
import { expectPhase, expectPlayers, joinRoom, startMatch, submitPicture, test } from './support';
import { button, main, readRecords, writeRecords, type Page } from './support';

const MINUTE = 60_000;
/** Each draws a heart in their own colour, and everyone prefers the colours in this order. */
const PLAYERS = [
  { name: 'Red', colour: 5, language: 'en', clockOffsetMs: 0 },
  {
    name: 'Maximiliane Wolkenkuckucksheimer',
    colour: 8,
    language: 'de',
    clockOffsetMs: 7 * MINUTE,
  },
  { name: 'Green', colour: 9, language: 'en', clockOffsetMs: -12 * MINUTE },
  { name: 'Blau', colour: 12, language: 'de', clockOffsetMs: -4 * MINUTE },
  { name: 'Pink', colour: 14, language: 'en', clockOffsetMs: 25 * MINUTE },
] as const;
const HEART = '00000000 0xx00xx0 0xxxxxx0 00xxxx00 000xx000 00000000 00000000 00000000';

const heartIn = (colour: number) => HEART.replaceAll(' ', '').replaceAll('x', colour.toString(16));
const pictureBy = ({ colour }) => `path[fill="${PALETTE[colour]}"]`;
const everyone = (pages: Page[], act) => Promise.all(pages.map(act));

async function vote(page: Page) {
  const offered = page.locator('.battle-exhibit:enabled');
  await offered.first().waitFor();
  for (const player of PLAYERS) {
    const exhibit = offered.filter({ has: page.locator(pictureBy(player)) });
    if (await exhibit.count()) return exhibit.click();
  }
}

test('five devices with their own languages and clocks draw, vote and see one podium @long', async ({
  openDevice,
}) => {
  const pages = await Promise.all(PLAYERS.map((player) => openDevice(player)));
  const [host, german] = pages;
  const tv = await openDevice({ size: 'tv' });
  const code = await createRoom(host, 'pixel-battle');
  await everyone(pages.slice(1), (page) => joinRoom(page, code));
  await joinRoom(tv, code, 'tv');
  await expectPlayers(host, 5);
  await changeSettings(host, {
    drawSeconds: 180,
    voteSeconds: 60,
    finaleSeconds: 60,
    resultsSeconds: 60,
    countdownSeconds: 3,
  });
  await startMatch(host);
  await checkScreen(host, 'battle-countdown');

  await expectPhase(pages, 'drawing');
  await expect(host.locator('.battle-prompt')).toHaveText(/^Draw \w/);
  await expect(german.locator('.battle-prompt')).toHaveText(/^Motiv \S/);
  await everyone(pages, async (page, index) => {
    // A timer that followed the device's clock would be at zero or far above the three minutes.
    const seconds = (await page.getByRole('timer').getAttribute('aria-label')).match(/\d+/)[0];
    expect(Number(seconds)).toBeGreaterThan(0);
    expect(Number(seconds)).toBeLessThanOrEqual(181);
    await drawPicture(page, heartIn(PLAYERS[index].colour));
  });
  await checkScreen(german, 'battle-drawing');
  await everyone(pages.slice(1), submitPicture);
  await expect(tv.getByText('4 of 5 handed in')).toBeVisible();
  await expect(tv.getByText('Cells painted: 80.')).toBeVisible();
  await checkScreen(tv, 'battle-drawing');
  await submitPicture(host);

  for (const round of [1, 2]) {
    await everyone(pages, async (page, index) => {
      await expect(page.locator('.battle-label')).toHaveText(new RegExp(`${round} (of|von) 2`));
      await expect(page.locator('.battle-exhibit')).toHaveCount(2);
      await expect(page.locator(`.battle ${pictureBy(PLAYERS[index])}`)).toHaveCount(0);
    });
    if (round === 1) await checkScreen(german, 'battle-voting');
    await everyone(pages.slice(1), vote);
    for (const page of [german, tv]) {
      await expect(page.locator('.battle-won')).toHaveCount(4);
      await expect(page.locator('.battle .player-name')).toHaveCount(0);
      if (round === 2) await checkScreen(page, 'battle-duels');
    }
    await vote(host);
  }

  await expectPhase(pages, 'finale');
  await expect(host.locator('.battle-exhibit:disabled')).toHaveText([/Yours/]);
  await vote(host);
  await checkScreen(host, 'battle-finale');
  await everyone(pages.slice(1), vote);

  await everyone([...pages, tv], async (page) => {
    const steps = page.locator('.podium-slot');
    await expect(steps).toHaveText([/^Red.*14 \w+$/, /^Maximiliane.*21 \w+$/, /^Green.*30 \w+$/]);
    for (const [place, player] of PLAYERS.slice(0, 3).entries()) {
      await expect(steps.nth(place).locator(pictureBy(player))).toBeAttached();
    }
    await expect(page.locator('.showcase li')).toHaveCount(5);
  });
  await expect(tv.locator('.showcase-caption')).toHaveText([/vote/, /vote/, /vote/, /pts/, /pts/]);
  await checkScreen(german, 'battle-results');
  await checkScreen(tv, 'battle-results');

  await german.locator('.showcase').getByRole('button', { name: /Red/ }).click();
  await expect(german.getByRole('dialog')).toContainText('Stimmen im Finale4');
  await checkScreen(german, 'battle-finalist', { everySize: true });
  await german.keyboard.press('Escape');

  await host.locator('.showcase').getByRole('button', { name: /Pink/ }).click();
  await expect(host.getByRole('dialog')).toContainText('Duels won0/4');
  await checkScreen(host, 'battle-picture');
  await host.getByRole('button', { name: 'Hide for everyone' }).click();
  await expect(german.locator(`.showcase ${pictureBy(PLAYERS[4])}`)).toHaveCount(0);
});

test('own prompts are previewed and played in turn, and an empty canvas is explained', async ({
  openDevice,
}) => {
  const page = await openDevice();
  await createRoom(page, 'pixel-battle');
  await addBots(page, 2);
  const quick = { countdownSeconds: 1, drawSeconds: 5, finaleSeconds: 5, resultsSeconds: 2 };
  await changeSettings(page, { ...quick, prompts: 2, canvasSize: 'large' });
  const prompts = ['<b>Oma</b> tanzt', `a cat with a hat ${'W'.repeat(63)}`];
  await inSettings(page, async () => {
    await page.getByRole('button', { name: 'Your own prompts' }).click();
    await page.getByLabel('Paste prompts').fill(`1. ${prompts[0]}\n2. ${prompts[1]}`);
    await expect(page.getByRole('dialog').last().getByRole('listitem')).toHaveText(prompts);
    await checkScreen(page, 'battle-prompts');
    await page.getByRole('button', { name: 'Use these prompts' }).click();
  });
  await expect(page.getByText('2 prompts')).toBeVisible();
  await startMatch(page);

  const drawn = [];
  for (const heat of [1, 2]) {
    await expectPhase(page, 'drawing');
    drawn.push(await page.locator('.battle-prompt-text').textContent());
    await expect(page.locator('.pixel-canvas')).toHaveAttribute('data-picture', '0'.repeat(256));
    await checkScreen(page, `battle-own-prompt-${heat}`);
    await expect(page.getByText('Your picture did not count')).toBeVisible();
    await page.locator('.battle-exhibit:enabled').first().click();
  }
  expect(drawn.sort()).toEqual(prompts);
  await expectPhase(page, 'standings');
});

test('a prompt that a guest writes in the lobby is drawn, and the game is finished early', async ({
  openDevice,
}) => {
  const [host, guest] = [await openDevice(), await openDevice()];
  await joinRoom(guest, await createRoom(host, 'pixel-battle'));
  await addBots(host, 1);
  await changeSettings(host, { countdownSeconds: 1, drawSeconds: 120, writePrompts: true });
  await guest.getByLabel('Write something to draw').fill('a <i>shy</i> volcano');
  await guest.keyboard.press('Enter');
  await expect(host.getByText('1 in the hat, 0 of 5 from you')).toBeVisible();
  await expect(main(host)).not.toContainText('volcano');
  await checkScreen(guest, 'battle-contribute');

  await startMatch(host);
  await expectPhase([host, guest], 'drawing');
  await expect(host.locator('.battle-prompt-text')).toHaveText('a <i>shy</i> volcano');
  await drawPicture(guest);
  await submitPicture(guest);
  await expect(guest.locator('.drawing-stamp')).toContainText('Submitted');
  await button(host, 'Room menu').click();
  await checkScreen(host, 'battle-menu');
  await button(host, 'Finish now').click();
  await button(host.getByRole('dialog', { name: 'Finish the game now?' }), 'Finish now').click();
  await expectPhase([host, guest], 'results');
  // Whether it wins depends on whether the bot has handed in by now.
  await expect(guest.locator('.showcase-mine .showcase-place')).toHaveText('1');
});

test('a class draws a list’s words, and one tap adds the pictures to the teacher’s list', async ({
  openDevice,
}) => {
  const teacher = await openDevice({ at: '#/classes', size: 'smallTv' });
  const pupils = [await openDevice({ at: '#/' }), await openDevice()];
  const emoji = { kind: 'emoji', emoji: '🥣' };
  const rows = [
    ['spoon', 'der Löffel'],
    ['fork', 'die Gabel'],
    [{ text: 'bowl', picture: emoji }, 'die Schüssel'],
  ];
  const value = { id: 'k', name: 'Kitchen', languages: ['en', 'de'], rows, savedAt: 1 };
  // A pupil has the same list as homework, and still may not add to it.
  for (const page of [teacher, pupils[0]])
    await writeRecords(page, [{ shelf: 'lists', key: 'k', version: 2, value }]);
  const stored = async () =>
    (await readRecords(teacher, 'lists'))[0].value.rows.map(([term]) => term.picture ?? null);

  await teacher.getByLabel('Name of the class').fill('7b');
  await teacher.getByLabel('Pupils, one to a line').fill('Ada\nBo');
  await button(teacher, 'Save class').click();
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  for (const [index, name] of ['Ada', 'Bo'].entries()) {
    await joinRoom(pupils[index], await main(teacher).getAttribute('data-room'));
    await button(pupils[index], name).click();
    await button(pupils[index], `I am ${name}`).click();
  }
  await button(teacher, 'Change game').click();
  await button(teacher.getByRole('dialog'), /^Pixel Battle/).click();
  await addBots(teacher, 1);
  await button(teacher, 'Settings').click();
  await button(teacher, 'Draw a word list').click();
  await checkScreen(teacher, 'battle-lists');
  await button(teacher, 'Kitchen 2 words without a picture').click();
  await changeSettings(teacher, { countdownSeconds: 1, resultsSeconds: 2 });
  await expect(teacher.locator('[data-setting=prompts]')).toHaveCount(0);
  await checkScreen(teacher, 'battle-list-lobby', { mayScroll: true });
  await teacher.keyboard.press('Escape');
  await startMatch(teacher);
  await button(teacher, 'Room menu').click();
  await expect(button(teacher, 'Finish now')).toBeVisible();
  await expect(button(teacher, 'End the match')).toBeHidden();
  await button(teacher, /^Class: /).click();
  await expect(teacher.getByRole('dialog', { name: '7b' })).toBeVisible();
  await expect(button(teacher, 'Close the room')).toBeHidden();
  await teacher.keyboard.press('Escape');
  await teacher.keyboard.press('Escape');
  for (let word = 0; word < 3; word++) {
    await expectPhase(pupils, 'drawing');
    await everyone(pupils, async (page, index) => {
      await drawPicture(page, heartIn(PLAYERS[index].colour));
      await submitPicture(page);
    });
    await expectPhase(pupils, 'finale');
    await everyone(pupils, (page) => page.locator('.battle-exhibit:enabled').first().click());
  }

  await expectPhase([teacher, ...pupils], 'standings');
  await teacher.getByLabel('Add: fork').uncheck();
  await expect(teacher.getByLabel('Replace: bowl')).not.toBeChecked();
  await checkScreen(teacher, 'battle-list');
  await checkScreen(pupils[0], 'battle-list-pupil');
  await expect(pupils[0].locator('.battle-list-bar')).toHaveCount(0);
  await button(teacher, 'Add 1 to the list').dblclick();
  const drawn = { kind: 'pixels', pixels: expect.stringMatching(/^0+([58])(0|\1)+$/) };
  await expect.poll(stored).toEqual([drawn, null, emoji]);
  await teacher.getByLabel('Replace: bowl').check();
  await button(teacher, 'Add 1 to the list').click();
  await expect.poll(stored).toEqual([drawn, null, drawn]);

  await button(teacher, 'Go on').click();
  await expectPhase(teacher, 'lobby');
  await teacher.reload();
  await button(teacher, 'See the results').click();
  await expect(button(teacher, '2 added to the list')).toBeDisabled();
  await checkScreen(teacher, 'battle-list-added');
  await button(teacher, 'Undo').click();
  await expect.poll(stored).toEqual([null, null, emoji]);
});
