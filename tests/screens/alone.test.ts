import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/modes/catalogue';
import { saveList } from '../../src/storage/lists';
import { Alone } from './support/alone';
import { OWN_LIST } from './support/attachments';
import { passDays } from './support/browser';
import { place } from './support/faults';
import { playEveryChoice, quickSettings } from './support/settings';

const REVEAL_MS = 10_000;
const cards = CATALOGUE.map(({ card }) => card);
const nobodyPlays = () => ({});

test.each(cards.filter(({ seats }) => seats.max > 1))('$id against bots', async ({ id }) => {
  const alone = await Alone.on(id);
  await alone.open(`#/alone/${id}`);
  await alone.playFor(20_000);
  if (!alone.match.ending) await alone.command({ type: 'finish' });
  await alone.playFor(REVEAL_MS);
  expect(alone.displays.endings).not.toEqual([]);
});

/** Words from a list that this device does not have get a place of their own in the menu. */
async function playOthersWords(alone) {
  await alone.openMenu();
  const rows = Object.entries({ red: 'rojo', green: 'verde', blue: 'azul', black: 'negro' });
  await alone.start({ kind: 'classic', questions: 4 }, { ...OWN_LIST, id: 'theirs', rows });
  await alone.playFor(60_000);
}

const solos = cards.filter(({ id, seats }) => seats.max === 1 && id !== 'pixel-survivor');

test.each(solos)('$id and its menu', async ({ id }) => {
  const alone = await Alone.on(id);

  place.scene = 'each choice of each setting';
  await alone.openMenu();
  const refused = await playEveryChoice(alone.mode, async (settings) => {
    if (await alone.tryToStart(settings)) return false;
    await alone.playFor(120_000);
    await alone.openMenu();
    return true;
  });
  expect(refused).toEqual([]);

  place.scene = 'nobody plays';
  alone.play = nobodyPlays;
  await alone.start(quickSettings(alone.mode));
  await alone.playFor(120_000);

  place.scene = 'tapping, from a menu that has saves';
  alone.play = alone.mode.bot;
  await saveList(OWN_LIST);
  if (id === 'word-solo') await playOthersWords(alone);
  for (const durationMs of [180_000, 5000, 90_000]) {
    await alone.tapMenu();
    await alone.playAndTap(durationMs, 2);
    passDays(3);
  }
  await alone.exploreMenu();
});
