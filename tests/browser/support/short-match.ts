import type { Page } from '@playwright/test';
import { changeSettings, expectPhase, startMatch } from './room';

/** For tests that need some match and do not care which: this one ends without any input. */
export const SHORT_MODE = 'zombie-pixel';

export const SHORT_SETTINGS = {
  players: 4,
  roundSeconds: 5,
  countdownSeconds: 1,
  resultsSeconds: 60,
};

export async function playShortMatch(owner: Page, others: Page[]) {
  await changeSettings(owner, SHORT_SETTINGS);
  await startMatch(owner);
  await expectPhase([owner, ...others], 'results');
}
