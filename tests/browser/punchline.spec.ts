import { addBots, button, changeSettings, checkScreen, createRoom, expect } from './support';
import { expectPhase, joinRoom, startMatch, test, type Page } from './support';

/** A voice for each language, which notes what it says. */
function listen() {
  const said = (window.said = []);
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => ['en-GB', 'de-DE'].map((lang) => ({ lang, name: lang }));
  speechSynthesis.speak = ({ text, lang, onstart }) => (said.push([lang, text]), onstart());
}

async function answer(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test('a duel is written, read aloud, voted on by the audience too, and revealed', async ({
  openDevice,
}) => {
  const [host, guest, fan, tv] = await Promise.all([
    openDevice({ name: 'Mia' }),
    openDevice({ name: 'Jonas', language: 'de' }),
    openDevice({ name: 'Sam' }),
    openDevice({ size: 'tv', preferences: { muted: false } }),
  ]);
  await tv.addInitScript(listen);
  const code = await createRoom(host, 'punchline');
  await Promise.all([joinRoom(guest, code), joinRoom(tv, code, 'tv')]);
  await addBots(host, 1);
  await changeSettings(host, { writingLanguage: 'de', writeSeconds: 200, voteSeconds: 120 });
  await startMatch(host);

  await expectPhase([host, guest], 'writing');
  await joinRoom(fan, code);
  await expect(host.getByText('Write in German.')).toBeVisible();
  await checkScreen(host, 'punchline-writing');
  await answer(host, '<b>Erste</b> Pointe');
  await expect(host.getByText('Prompt 2 of 2')).toBeVisible();
  await expect(host.getByRole('textbox')).toHaveValue('');
  await button(host, /Answer for me/).click();
  await expect(host.locator('.club-card').first()).toHaveText('<b>erste</b> pointe');
  await answer(guest, 'Kuchen');
  await expect(guest.getByText('Frage 2 von 2')).toBeVisible();
  await answer(guest, 'Noch mehr Kuchen');

  await expectPhase([fan, tv], 'voting', 30_000);
  const prompt = await tv.locator('.club-sign').textContent();
  const lines = await tv.locator('.club-card').allTextContents();
  expect(await tv.evaluate(() => window.said)).toEqual([
    ['en-GB', prompt],
    ...lines.map((line) => ['de-DE', line]),
  ]);
  await expect(guest.locator('.club-sign')).not.toHaveText(prompt);
  await checkScreen(fan, 'punchline-voting');

  await fan.locator('.club-card').first().click();
  for (const page of [host, guest])
    for (const card of await page.locator('.club-card:enabled').all()) {
      await card.click();
      break;
    }
  await expect(tv.locator('.club-stamp')).toHaveText(/Mic drop|tie/);
  await expect(tv.locator('.club-lines')).toContainText(/Mia|Jonas/);
  await checkScreen(tv, 'punchline-verdict');
});
