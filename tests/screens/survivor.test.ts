import { expect, test } from 'vitest';
import { Match, Random } from '../../src/engine';
import { EVENTS } from '../../src/modes/pixel-survivor/content/events';
import { PERILS } from '../../src/modes/pixel-survivor/content/rulesets';
import { idsOf } from '../../src/modes/pixel-survivor/content/types';
import { LAST_DAY } from '../../src/modes/pixel-survivor/content/zones';
import { DAILY_LEGACY } from '../../src/modes/pixel-survivor/past-runs/next-run';
import { mode } from '../../src/modes/pixel-survivor/mode';
import content from '../../src/modes/pixel-survivor/ui/wording/messages/en.json';
import { today } from '../../src/modes/pixel-survivor/ui/dates';
import { loadSaves, runShelf, store } from '../../src/modes/pixel-survivor/ui/saves';
import { pictureFor } from '../bench/survivor-run';
import { Alone } from './support/alone';
import { passDays } from './support/browser';
import { records } from './support/disk';
import { place } from './support/faults';

const MOST_TAPS = 25;

const hasEnded = ({ scene }) => scene.phase === 'summary';
const onLastRoad = ({ day, scene }) => day === LAST_DAY && scene.phase === 'path';
/** The sensible bot rolls no dice of its own, so a run goes the same way with and without screens. */
const sensibly = (view) => mode.bot(view, null, { level: 'normal' });
const untilTheEnd = (view) =>
  hasEnded(view.run) || view.phase === 'character' ? {} : sensibly(view);

function playOn(match, isReached) {
  while (!isReached(match.state) && !hasEnded(match.state)) {
    const { action } = sensibly(match.view(0));
    if (action) expect(match.act(0, action)).toBeNull();
    else match.advance(match.nextAt());
  }
  return match;
}

/** The start of the first seeded run that ends this way. */
function findRun(settings, won, legacy = DAILY_LEGACY) {
  for (let seed = 1; seed < 500; seed++) {
    const seats = [{ id: 0, bot: null }];
    const match = Match.start(mode, {
      seats,
      settings,
      seed: Random.from(`${seed} ${settings.peril}`).save(),
    });
    match.act(0, { type: 'create', picture: pictureFor(seed + 7 * settings.peril), legacy });
    const start = match.snapshot();
    if (playOn(match, hasEnded).state.scene.won === won) return start;
  }
  throw new Error(`No run is ${won ? 'won' : 'lost'} with ${JSON.stringify(settings)}`);
}

const save = (id, snapshot, daily = null) =>
  store({ id, daily, snapshot, writer: 'an earlier tab', playedAt: Date.now() });

/** Saves the run, carries on with it as from the home screen, and gives its last scene. */
async function playSaved(alone, id, snapshot, daily = null) {
  await save(id, snapshot, daily);
  alone.play = untilTheEnd;
  await alone.open(`#/new/pixel-survivor/${id}`);
  await alone.playUntil(({ view }) => hasEnded(view.run));
  alone.display.setLive(true);
  await alone.settle();
  alone.display.setLive(false);
  expect(alone.root.querySelector('.sv-ending')).not.toBeNull();
  return alone.match.view.run.scene;
}

test('a saved run that stands on the last day goes on to its win', async () => {
  const start = findRun({ peril: 0 }, true);
  const stuck = playOn(new Match(mode, start), onLastRoad);
  expect(stuck.state.day).toBe(30);
  const alone = await Alone.on('pixel-survivor');
  alone.display.setLive(true);
  await playSaved(alone, 'stuck', stuck.snapshot());
  expect([...alone.displays.phases]).toEqual(
    expect.arrayContaining(['path', 'victory', 'summary']),
  );
  expect(await loadSaves()).toMatchObject({ running: [], heroes: [{ won: true, day: 30 }] });
});

test('runs are won and lost at each peril', async () => {
  const alone = await Alone.on('pixel-survivor');
  const perils = [0, ...PERILS.map((_, below) => below + 1)];
  const adventures = perils.map((peril) => ({ peril, pace: ['4', '2', '1'][peril % 3] }));
  for (const settings of [...adventures, { rules: 'classic', peril: 0 }]) {
    for (const won of [true, false]) {
      place.scene = `${won ? 'won' : 'lost'} with ${JSON.stringify(settings)}`;
      const id = `${settings.rules}-${settings.peril}-${won}`;
      expect(await playSaved(alone, id, findRun(settings, won))).toMatchObject({ won });
    }
  }
});

test('the menu, with every kind of save, and whatever a run offers to tap', async () => {
  const alone = await Alone.on('pixel-survivor');
  alone.play = untilTheEnd;
  place.scene = 'a first run';
  await alone.openMenu();
  await alone.open('#/alone/pixel-survivor');
  await alone.tapAround(MOST_TAPS, () => alone.match.view.phase !== 'character');

  place.scene = 'an event that asks for a drawing';
  const isDrawn = ({ by }) => Array.isArray(by);
  const start = findRun({ peril: 0 }, true);
  const event = idsOf(EVENTS).find((id) => EVENTS[id].approaches.some(isDrawn));
  await save('drawing', { ...start, state: { ...start.state, scene: { phase: 'event', event } } });
  alone.play = () => ({});
  await alone.open('#/new/pixel-survivor/drawing');
  await alone.press(content.events[event].approaches[EVENTS[event].approaches.findIndex(isDrawn)]);
  await alone.tapAround(MOST_TAPS);
  alone.play = untilTheEnd;

  place.scene = 'tapping through a run';
  await save('tapped', start);
  await alone.open('#/new/pixel-survivor/tapped');
  await alone.playAndTap(150_000, 6);

  place.scene = 'a menu that has saves';
  const lost = findRun({ peril: 0 }, false);
  for (const [at, run] of [start, lost, lost].entries()) {
    await save(`daily-${today()}`, playOn(new Match(mode, run), hasEnded).snapshot(), today());
    await save(`free-${at}`, playOn(new Match(mode, run), hasEnded).snapshot());
    await alone.openMenu();
    passDays(1);
  }
  await save(`daily-${today()}`, start, today());
  await save('under way', start);
  await records.changeRecord([runShelf.name, 'damaged'], () => ({ version: 1, value: {} }));
  await records.changeRecord([runShelf.name, 'newer'], () => ({ version: 999, value: {} }));
  for (const page of ['Calendar', 'Statistics', 'Feats', 'Rules and peril', 'New run']) {
    await alone.openMenu();
    await alone.press(page);
    await alone.tapAround(6);
  }
  await alone.exploreMenu();

  place.scene = 'a daily run ends';
  passDays(1);
  await playSaved(
    alone,
    `daily-${today()}`,
    playOn(new Match(mode, start), onLastRoad).snapshot(),
    today(),
  );
  await alone.press('Share');
  await alone.tapAround(10);
});
