import { readFileSync } from 'node:fs';
import {
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  inSettings,
  joinRoom,
  startMatch,
  test,
  writeRecords,
  type Page,
} from './support';
import { callNext, write } from './support/words';

const FILES = JSON.parse(readFileSync('tests/fixtures/storage/files.v1.json', 'utf8'));
const photo = { kind: 'photo', file: FILES[0].key };
const LIST = {
  id: 'kinds',
  name: 'Kinds',
  languages: ['de', 'en'],
  inOrder: true,
  savedAt: 1,
  rows: [
    ['der Baum', 'tree'],
    [{ text: '', picture: { kind: 'emoji', emoji: '🦉' } }, 'owl'],
    [
      { text: 'Welche Farbe hat der Himmel auf diesem Foto?', picture: photo },
      'Gelb',
      'Blau',
      'Grau',
      'Keine der genannten',
    ],
    ['Der ___ bellt die ganze Nacht.', 'Hund'],
    [
      'Der Hund sieht, wie der Ball ins Wasser rollt.',
      'Der Hund sieht, wie der Ball ins Wasser rollt.',
    ],
    ['der Löffel', 'spoon'],
    [{ text: 'die Gabel', sound: FILES[1].key }, 'fork'],
  ],
};

/** Gives a page a German voice that only notes what it says, and notes recordings too. */
function addVoice() {
  const said = (window.said = []);
  const voice = { lang: 'de-DE', name: 'Test', voiceURI: 'test', localService: true };
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const { play } = HTMLAudioElement.prototype;
  HTMLAudioElement.prototype.play = function () {
    return play.call(this).then(() => void said.push('recording'));
  };
  speechSynthesis.getVoices = () => [voice];
  speechSynthesis.speak = ({ text, onstart }) => (said.push(text), onstart());
}

const said = (page: Page) => page.evaluate(() => window.said);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const pick = (page: Page, text: string) => page.locator('.words-choice', { hasText: text }).click();

test('a lesson asks by sound, picture, quiz, gap and order', async ({ openDevice }) => {
  const preferences = { muted: false };
  const ada: Page = await openDevice({ name: 'Ada', at: '#/', preferences });
  const tv: Page = await openDevice({ size: 'tv', preferences });
  await writeRecords(ada, [...FILES, { shelf: 'lists', key: LIST.id, version: 3, value: LIST }]);
  for (const page of [ada, tv]) await page.addInitScript(addVoice);
  await Promise.all([ada.reload(), tv.reload()]);
  const code = await createRoom(ada, 'word-lesson');
  await changeSettings(ada, { ask: 'listen', seconds: 60, ownerPaced: true });
  await expect(ada.getByText('This device has no voice for English')).toBeVisible();
  await inSettings(ada, () =>
    ada.getByLabel('Words', { exact: true }).selectOption({ label: LIST.name }),
  );
  await expect(ada.getByText('This device has no voice')).toBeHidden();
  await joinRoom(tv, code, 'tv');
  await startMatch(ada);

  async function look(name: string) {
    await checkScreen(ada, `kinds-${name}`);
    if (process.env.SCREENSHOTS) await checkScreen(tv, `kinds-${name}-tv`);
  }
  async function expectRight(name: string) {
    await expect(ada.locator('.words-foot')).toContainText('Right!');
    if (process.env.SCREENSHOTS) await look(`${name}-reveal`);
    await callNext(ada);
    await expectPhase(ada, 'question');
  }

  await expect.poll(() => said(tv)).toEqual(['der Baum']);
  await expect(ada.getByText('Listen to the big screen')).toBeVisible();
  for (const page of [ada, tv]) await expect(page.locator('main')).not.toContainText('Baum');
  expect(await said(ada)).toEqual([]);
  await look('listen');
  await pick(ada, 'tree');
  await expectRight('listen');

  await look('picture');
  await pick(ada, 'owl');
  await expectRight('picture');

  await expect(tv.locator('.words-card img')).toBeVisible();
  await expect(ada.locator('.words-foot')).toHaveText('Pick the answer');
  await expect(ada.locator('.words-choice').last()).toContainText('Keine der genannten');
  await look('quiz');
  await pick(ada, 'Gelb');
  await expectRight('quiz');

  await look('gap');
  await write(ada, 'der Hund bellt');
  await expect(tv.locator('.words-prompt')).toHaveText('Der Hund bellt die ganze Nacht.');
  await expectRight('gap');

  const tiles = ada.locator('.words-tiles button');
  const tile = (word: string) =>
    tiles.and(ada.locator('[aria-disabled=false]')).getByText(word, { exact: true }).first();
  for (const word of ['der', 'ball', 'hund']) await tile(word).click();
  await ada.locator('.words-sentence').getByText('ball').click();
  await ada.keyboard.press(String((await tiles.allTextContents()).indexOf('rollt') + 1));
  await expect(ada.locator('.words-sentence button')).toHaveText(['der', 'hund', 'rollt']);
  await ada.keyboard.press('Backspace');
  for (const word of 'sieht wie der ball'.split(' ')) await tile(word).click();
  await look('order');
  for (const word of 'ins wasser rollt'.split(' ')) await tile(word).click();
  await ada.keyboard.press('Enter');
  await expect(ada.locator('.words-foot')).toContainText('Right!');
  if (process.env.SCREENSHOTS) await look('order-reveal');

  // Without a big screen, the phone speaks for itself.
  await tv.close();
  await callNext(ada);
  await expect.poll(() => said(ada), { timeout: 20_000 }).toEqual(['der Löffel']);
  await button(ada, 'Listen again').click();
  expect(await said(ada)).toEqual(['der Löffel', 'der Löffel']);
  await checkScreen(ada, 'kinds-listen-phone');
  await pick(ada, 'spoon');
  await callNext(ada);
  await expect.poll(() => said(ada)).toEqual(['der Löffel', 'der Löffel', 'recording']);
  await expect(ada.locator('main')).not.toContainText('Gabel');
});
