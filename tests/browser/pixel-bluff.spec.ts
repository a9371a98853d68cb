import {
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  inSettings,
} from './support';
import { expectPhase, expectPlayers, joinRoom, startMatch, test, type Page } from './support';

const PICTURE = ('0'.repeat(7 * 16) + '0000555555550000').padEnd(256, '0');
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function lie(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test('one draws, two lie in the room’s language, and the truth comes last', async ({
  openDevice,
}) => {
  const [host, liar, finder, tv] = await Promise.all([
    openDevice({ name: 'Mia' }),
    openDevice({ name: 'Sam' }),
    openDevice({ name: 'Jonas', language: 'de' }),
    openDevice({ size: 'tv' }),
  ]);
  const code = await createRoom(host, 'pixel-bluff');
  await Promise.all([joinRoom(liar, code), joinRoom(finder, code), joinRoom(tv, code, 'tv')]);
  await expectPlayers(host, 3);
  await inSettings(host, async () => {
    await button(host, 'Your own prompts').click();
    await host
      .getByRole('dialog')
      .getByRole('textbox')
      .fill('Grandma on the roof\nA moose in the lift\nThe cat is a spy');
    await button(host, 'Use these prompts').click();
  });
  await changeSettings(host, { rounds: '1', drawSeconds: 10, writeSeconds: 200, pickSeconds: 120 });
  await startMatch(host);

  await expectPhase(host, 'drawing');
  const truth = await host.locator('.bluff-task .typed-line').innerText();
  await drawPicture(host, PICTURE);
  await expect(liar.getByText('or your picture will not count')).toBeVisible();

  await expectPhase([liar, finder], 'lying');
  await expect(liar.getByText('Your picture did not count')).toBeVisible();
  await expect(finder.getByText('Schreib auf Englisch.')).toBeVisible();
  await checkScreen(finder, 'bluff-lying');
  await lie(finder, `${truth.toLowerCase()}!`);
  await expect(finder.getByText('Das ist der echte Titel')).toBeVisible();
  await lie(finder, 'Roter Balken!');
  await lie(liar, 'a <i>sunburnt</i> worm');

  await expectPhase([host, liar, finder, tv], 'picking');
  const titles = (page: Page) => page.locator('.bluff-titles .typed-line').allInnerTexts();
  expect(await titles(finder)).toEqual(await titles(liar));
  await expect(button(liar, /SUNBURNT/)).toBeDisabled();
  await checkScreen(liar, 'bluff-picking');

  await expect(button(liar, 'Hide…')).toHaveCount(0);
  await expect(host.locator('.bluff-plaque:enabled')).toHaveCount(0);
  await button(host, 'Hide…').click();
  const hiding = host.getByRole('dialog', { name: 'Hide for everyone' });
  await hiding
    .getByRole('listitem')
    .filter({ hasText: 'ROTER BALKEN' })
    .getByRole('button')
    .click();
  await expect(button(liar, 'Hidden')).toBeDisabled();
  await expect(tv.getByText('ROTER BALKEN')).toHaveCount(0);
  await checkScreen(host, 'bluff-hiding');
  await button(host, 'Show again').press('Enter');
  await button(host, 'Close').click();

  await button(host, 'Like: ROTER BALKEN').click();
  await button(liar, /^ROTER BALKEN/).dblclick();
  await finder.locator('.bluff-plaque', { hasText: truth.split(' ').slice(1).join(' ') }).click();

  await expect(tv.locator('.bluff-false')).toContainText(/ROTER BALKEN.*Sam.*Lie!.*Jonas.*\+500/);
  await expect(tv.getByRole('img', { name: '1 like' })).toBeVisible();
  await checkScreen(tv, 'bluff-lie');
  await expect(tv.locator('.bluff-true')).toContainText(truth);
  await checkScreen(host, 'bluff-truth');
  await button(host, 'Next').click();
  await expectPhase(tv, 'scores');
  await checkScreen(host, 'bluff-scores');
  await expectPhase([finder, tv], 'results');
  await expect(tv.locator('.podium-slot.place-1')).toContainText(/Jonas.*1,500/);
  await expect(tv.locator('.bluff-funniest')).toContainText(/ROTER BALKEN.*Jonas/);
  await checkScreen(host, 'bluff-results');
  await host.goto('#/gallery');
  await expect(host.locator('.gallery-tile strong')).toHaveText([truth]);
});
