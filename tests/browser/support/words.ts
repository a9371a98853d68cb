import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** Each prompt with its right translations. */
export type Dictionary = [prompt: string, answer: string][];

/** A pair of the built-in vocabulary, read without the app's help. */
export function dictionary(from: string, to: string): Dictionary {
  const [header, ...rows] = ['vocabulary', 'vocabulary-model-written']
    .flatMap((file) => readFileSync(`src/words/data/${file}.tsv`, 'utf8').split('\n'))
    .map((line) => line.split('\t'));
  return rows.map((cells) => [cells[header.indexOf(from)], cells[header.indexOf(to)]]);
}

/** The same from a language that has a file of its own. */
export function basicDictionary(from: string, to: string): Dictionary {
  const answers = new Map(dictionary('id', to));
  return readFileSync(`src/words/data/vocabulary.${from}.tsv`, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([id, word]) => [word, answers.get(id)]);
}

const DEFAULT_PAIR = dictionary('en', 'es');

/** The vocabulary's files hold nouns without their articles. */
const readings = (shown: string) => [
  shown,
  shown.replace(/^(l’|(el|la|los|las|le|les|der|die|das) )/, ''),
];

export const prompt = (page: Page) => page.locator('.words-prompt').innerText();

export async function expectWord(pages: Page[], number: number) {
  for (const page of pages) {
    await expect(page.locator('.words-play')).toHaveAttribute('data-word', String(number));
  }
}

/** The place of a right or a wrong choice on this screen; -1 if it has none. */
export async function findChoice(page: Page, right: boolean, words = DEFAULT_PAIR) {
  await expect(page.locator('.words-choice:enabled').first()).toBeVisible();
  const asked = await prompt(page);
  const answers = words
    .filter(([term]) => readings(asked).includes(term))
    .map(([, answer]) => answer);
  const choices = await page.locator('.words-choice .words-spelled').allInnerTexts();
  return choices.findIndex(
    (choice) => readings(choice).some((text) => answers.includes(text)) === right,
  );
}

/** Presses a right or a wrong choice, and gives the word that was asked. */
export async function choose(page: Page, right: boolean, words = DEFAULT_PAIR) {
  const place = await findChoice(page, right, words);
  expect(place).toBeGreaterThanOrEqual(0);
  const asked = await prompt(page);
  await page.locator('.words-choice').nth(place).click();
  return asked;
}

export const answerField = (page: Page) => page.locator('.words-field input');

/** Waits until the field takes an answer, types this one, and sends it. */
export async function write(page: Page, text: string) {
  await page.locator('.words-field[data-open=true] input').fill(text);
  await page.keyboard.press('Enter');
}

/** Pastes a list on the lists page, and saves it. */
export async function addList(page: Page, name: string, words: Dictionary) {
  await page
    .getByLabel('Paste your words')
    .fill([name, ...words.map((pair) => pair.join(' - '))].join('\n'));
  await page.getByRole('button', { name: 'Save list' }).click();
  await expect(page.getByText(`Saved “${name}”`)).toBeVisible();
}

export const callNext = (owner: Page) =>
  owner.getByRole('button', { name: 'Next', exact: true }).click();

/** How many answers the review schedule has counted for each word, fewest first. */
export const countedAnswers = (page: Page) =>
  page.evaluate(async () => {
    const done = (request: IDBRequest) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('pixel-parlor'));
    const shelf = IDBKeyRange.bound(['word-cards'], ['word-cards', []]);
    const cards = await done(database.transaction('records').objectStore('records').getAll(shelf));
    database.close();
    return cards.flatMap(({ value }) => (!value || value.isDropped ? [] : value.reps)).sort();
  });
