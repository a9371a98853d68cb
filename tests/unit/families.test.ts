import { expect, test } from 'vitest';
import { withDefaults } from '../../src/engine';
import { allows } from '../../src/engine/settings';
import { loadRules, requireMode } from '../../src/modes/catalogue';
import { card as loneNumber } from '../../src/modes/lone-number/card';
import { allGames, familiesOf } from '../../src/shell/modes/families';
import { modeName } from '../../src/shell/modes/names';
import { gameWith, gameWords } from '../../src/shell/modes/variants';

const families = familiesOf(allGames());

test('the funniest games lead, and relatives share a tile', () => {
  const ids = families.map(({ id }) => id);
  expect(ids.indexOf('pixel-telephone')).toBeLessThan(ids.indexOf('pixel-battle'));
  const wheels = families.find(({ id }) => id === 'wheels').games;
  expect(wheels.map(({ id }) => id)).toEqual(['wheels', 'wheels-ladder', 'wheels-cup']);
});

test('a mode that names no family gets a tile of its own, in any group', () => {
  const added = { ...loneNumber, group: 'words' as const };
  expect(familiesOf([...allGames(), added]).at(-1)).toEqual({ id: added.id, games: [added] });
});

test('every family has a name, and no two games share one', () => {
  for (const { id } of families) expect(modeName(id)).not.toBe(id);
  const names = allGames().map((game) => gameWords(game).name);
  expect([...new Set(names)]).toEqual(names);
});

test('a variant is made of settings that its mode allows, and is recognised by them', async () => {
  for (const { id, variant, settings } of allGames().filter((game) => game.variant)) {
    const mode = await loadRules(id);
    for (const [key, value] of Object.entries(settings))
      expect(allows(mode.settings[key], value)).toBe(true);
    expect(gameWith(requireMode(id).card, withDefaults(mode.settings, settings)).variant).toBe(
      variant,
    );
  }
});
