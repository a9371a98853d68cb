import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** Each prompt with its right translations. */
export type Dictionary = [prompt: string, answer: string][];

/** The word games' default pair, read as a player with a dictionary would. */
export const ENGLISH_SPANISH: Dictionary = ['vocabulary', 'vocabulary-model-written']
  .flatMap((file) => readFileSync(`src/words/data/${file}.tsv`, 'utf8').split('\n').slice(1))
  .map((line) => line.split('\t'))
  .map((cells) => [cells[3], cells[5]]);

export const prompt = (page: Page) => page.locator('.words-prompt').innerText();

export async function expectWord(pages: Page[], number: number) {
  for (const page of pages) {
    await expect(page.locator('.words-play')).toHaveAttribute('data-word', String(number));
  }
}

/** The place of a right or a wrong choice on this screen; -1 if it has none. */
export async function findChoice(page: Page, right: boolean, dictionary = ENGLISH_SPANISH) {
  await expect(page.locator('.words-choice:enabled').first()).toBeVisible();
  const asked = await prompt(page);
  const answers = dictionary.filter(([term]) => term === asked).map(([, answer]) => answer);
  const choices = await page.locator('.words-choice .words-spelled').allInnerTexts();
  return choices.findIndex((choice) => answers.includes(choice) === right);
}

/** Presses a right or a wrong choice, and gives the word that was asked. */
export async function choose(page: Page, right: boolean, dictionary = ENGLISH_SPANISH) {
  const place = await findChoice(page, right, dictionary);
  expect(place).toBeGreaterThanOrEqual(0);
  const asked = await prompt(page);
  await page.locator('.words-choice').nth(place).click();
  return asked;
}

export const callNext = (owner: Page) =>
  owner.getByRole('button', { name: 'Next', exact: true }).click();
