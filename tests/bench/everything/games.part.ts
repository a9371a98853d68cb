// Starts every game alone and with the most players, and taps, draws and types in each of its phases.
//   ROWS=^wheels  one game's rows        SEED=2  other matches
//   ROUNDS=5      five times the taps    EACH=1  prints every input's time
import type { Browser, Page } from '@playwright/test';
import { Random, type ModeCard } from '../../../src/engine';
import { CATALOGUE } from '../../../src/modes/catalogue';
import { openContext } from '../../browser/support/device';
import { takeErrors } from '../../browser/support/errors';
import { createRoom } from '../../browser/support/room';
import { percentile } from '../report';
import { handOn, type Answer, type Hand } from './games/hand';
import { momentsToTap } from './games/moments';
import { installProbe } from './games/probe';
import { addRow, isWanted, slowDown } from './table';

const { SEED = '1', ROUNDS = '1', EACH } = process.env;
const AIM_MS = { tap: 100, start: 1000 };
const PLAYABLE = '[data-announcement]';
const CONTROLS =
  ':is(.stage, .ending-bar) :is(button:enabled, [type=radio]:enabled, [role=button], summary)';
/** Without those that only hide or show something. */
const MOVES = `${CONTROLS}:not(.btn-ghost)`;
const MAIN_CONTROL = '.stage .btn-primary:enabled';
const SURFACES = '.pixel-canvas:not([aria-disabled=true]), .zombie-joystick';
const FIELDS = '.stage :is(input:not([type=radio], [type=checkbox]), textarea):enabled';
/** The app takes no tap for 350 ms after another, or in the word games after a new step. */
const SETTLE_MS = 500;

function addAnswers(name: string, size: string, answers: Answer[], aimMs: number) {
  const [ms, cpuMs] = ['ms', 'cpuMs'].map((key) =>
    percentile(
      answers.map((answer) => answer[key]),
      95,
    ),
  );
  addRow({ name, size, ms, cpuMs, aimMs });
  for (const { what, ms, cpuMs } of EACH ? answers : [])
    console.log([name, size, what, Math.round(ms), Math.round(cpuMs)].join('\t'));
}

/** Gives the control that starts the game alone. */
async function openGames(page: Page, { id, family }: ModeCard) {
  await page.goto('#/alone');
  await page.locator('.family-list').waitFor();
  const group = page.locator(`[data-family="${family ?? id}"]`);
  if ((await group.count()) > 0) await group.tap();
  return page.locator(`[data-game="${id}"]`).first();
}

/** Gives the control that starts the game in a full room. */
async function openRoom(page: Page, { id, seats }: ModeCard) {
  await createRoom(page, id);
  await page.evaluate((length) => {
    const addBot = () => probe.session().command({ type: 'add-bot', level: 'normal' });
    return Promise.all(Array.from({ length }, addBot));
  }, seats.max - 1);
  return page.getByRole('button', { name: 'Start', exact: true });
}

/** Whatever the screen offers: a stroke, keys, and one control. A screen that only waits has its help. */
async function useScreen(page: Page, hand: Hand, turn: number, random: Random) {
  const [surface] = turn === 0 ? await hand.find(SURFACES) : [];
  const [field] = turn === 0 ? await hand.find(FIELDS) : [];
  if (surface) {
    await hand.stroke(surface);
    await hand.press('ArrowRight', 'Space');
  }
  if (field) {
    await hand.tap(field);
    await hand.press(...'at', 'Enter');
    return true;
  }
  const controls = await hand.find(CONTROLS);
  const likeliest = turn === 0 ? [await hand.find(MAIN_CONTROL), await hand.find(MOVES)] : [];
  const choices = [...likeliest, controls].find(({ length }) => length > 0);
  if (choices) await hand.tap(random.pick(choices));
  else if (turn === 0) await hand.tap((await hand.find('[aria-label="How to play"]'))[0]);
  if (await page.evaluate(() => !!document.querySelector('dialog'))) await hand.press('Escape');
  return controls.length > 1 || controls[0]?.name === 'Skip';
}

async function measure(page: Page, card: ModeCard, size: string, open: typeof openGames) {
  const hand = await handOn(page);
  const random = Random.from(`${SEED} ${card.id}`);
  /** Gives the answers to the inputs of `use`, for which alone the CPU is slowed. */
  async function slowly(use: () => Promise<unknown>) {
    await page.evaluate(() => probe.forget());
    const restore = await slowDown(page);
    await use();
    await restore();
    return hand.answers.splice(0);
  }

  const starter = await open(page, card);
  await starter.scrollIntoViewIfNeeded();
  await page.waitForTimeout(SETTLE_MS);
  const { x, y, width, height } = (await starter.boundingBox())!;
  const target = { x: x + width / 2, y: y + height / 2, width, height, name: 'Start' };
  const start = await slowly(() => hand.tap(target, PLAYABLE));
  addAnswers(`${card.id}: start`, size, start, AIM_MS.start);

  const begun = await page.evaluate(() => probe.begin());
  for (const { phase, hasMove, moments } of await momentsToTap(begun, `${SEED} ${size}`)) {
    const name = `${card.id}: tap in ${phase}`;
    if (!isWanted(name, size)) continue;
    const answers: Answer[] = [];
    const visit = async (moment, turn: number) => {
      // A tap may have ended a game alone.
      if (
        !(await page.evaluate(() => !!probe.session()?.host.driver.match)) &&
        open === openGames
      ) {
        await page.goto('about:blank');
        await page.goto(`#/alone/${card.id}`);
        await page.locator(PLAYABLE).waitFor({ state: 'attached' });
        await page.evaluate(() => void probe.begin());
      }
      await page.evaluate((args) => probe.jump(...args), [JSON.stringify(moment), turn > 0]);
      const isReady = ([any, hasMove]) =>
        probe.targets(any).length > 0 || !(hasMove || document.querySelector(any));
      await page
        .waitForFunction(isReady, [[MOVES, SURFACES, FIELDS].join(), hasMove], {
          timeout: SETTLE_MS,
        })
        .catch(() => {});
      let hasMore;
      answers.push(
        ...(await slowly(async () => (hasMore = await useScreen(page, hand, turn, random)))),
      );
      return hasMore;
    };
    for (let round = 0; round < Number(ROUNDS); round++) {
      const hasMore = await visit(moments[0], 0);
      for (const moment of moments.slice(1)) await visit(moment, 0);
      if (hasMore) await visit(moments[0], 1);
    }
    addAnswers(name, size, answers, AIM_MS.tap);
  }
}

export default async function (browser: Browser, server) {
  for (const { card } of CATALOGUE) {
    const ways = [['alone', openGames]];
    if (card.seats.max > 1) ways.push([`room of ${card.seats.max}`, openRoom]);
    for (const [size, open] of ways) {
      if (!isWanted(`${card.id}: `, size)) continue;
      const startedAt = performance.now();
      const options = { preferences: { music: true }, context: { hasTouch: true, isMobile: true } };
      const context = await openContext(browser, server.url, options);
      await context.addInitScript(installProbe);
      await measure(await context.newPage(), card, size, open).catch((error) => {
        console.error(card.id, size, error);
        addRow({ name: `${card.id}: failed`, size, ms: NaN, aimMs: AIM_MS.tap });
      });
      for (const error of takeErrors(context)) console.error(card.id, size, error);
      await context.close();
      if (EACH) console.log('took', card.id, size, Math.round(performance.now() - startedAt));
    }
  }
}
