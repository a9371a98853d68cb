import { describe, expect, test } from 'vitest';
import { minutesOf, secondsOf, totalMinutes } from '../../src/features/party/plan/lengths';
import LENGTHS from '../../src/features/party/plan/lengths.json';
import { suggestPlaylist } from '../../src/features/party/plan/suggest';
import { CATALOGUE, findMode, loadRules } from '../../src/modes/catalogue';
import { funOf } from '../../src/shell/modes/fun';
import { meanSeconds } from '../sim/human-pace';

const cards = CATALOGUE.map(({ card }) => card);
const USUAL = { minutes: 45, people: 4, withVocabulary: false, played: [], most: 12, round: 0 };
const suggest = (wishes = {}) => suggestPlaylist(cards, { ...USUAL, ...wishes });
const cardOf = (id) => findMode(id).card;

describe('a suggested night', () => {
  test('seats everyone and fills the time, with no vocabulary unless that is wanted', () => {
    for (let people = 2; people <= 100; people++)
      for (const minutes of [15, 30, 45, 60, 90]) {
        const night = suggest({ people, minutes, round: people % 3 });
        const misfits = night
          .map(cardOf)
          .filter(
            ({ seats, group }) => people < seats.min || people > seats.max || group === 'words',
          );
        expect(misfits).toEqual([]);
        expect(totalMinutes(night, people)).toBeLessThanOrEqual(minutes * 1.1);
        if (night.length < 12) expect(totalMinutes(night, people)).toBeGreaterThan(minutes * 0.85);
      }
  });

  test('has Telephone and Bluff and no Wheels Cup, for three to twelve people', () => {
    for (let people = 3; people <= 12; people++) {
      const night = suggest({ people });
      expect(night, `${people}`).toEqual(
        expect.arrayContaining(['pixel-telephone', 'pixel-bluff']),
      );
      expect(night).not.toContain('wheels-cup');
      expect(new Set(night.slice(0, 6)).size).toBe(night.slice(0, 6).length);
    }
  });

  test('has the funniest games first', () => {
    const order = ['pixel-telephone', 'pixel-bluff', 'pixel-battle', 'zombie-pixel'];
    const night = suggest({ minutes: 60 });
    expect([...new Set(night)].filter((id) => order.includes(id))).toEqual(order);
  });

  test('turns to what has not been played lately, and then comes back', () => {
    const wishes = { people: 6, minutes: 30 };
    const first = suggest(wishes);
    const second = suggest({ ...wishes, played: first });
    expect(second.filter((id) => !first.includes(id)).length).toBeGreaterThanOrEqual(3);
    const played = [...first.filter((id) => !second.includes(id)), ...second];
    expect(suggest({ ...wishes, played })).toContain(first[0]);
  });

  test('opens differently on later nights, but always with one of the funniest', () => {
    for (const people of [3, 4, 8, 12]) {
      let played = [];
      const openings = [1, 2, 3].map(() => {
        const night = suggest({ people, played });
        played = [...played.filter((id) => !night.includes(id)), ...new Set(night)];
        expect(funOf({ id: night[0] })).toBeGreaterThanOrEqual(8);
        return night.slice(0, 3).join();
      });
      expect(new Set(openings).size, `${people}`).toBe(3);
    }
  });

  test('mixes vocabulary in when asked to, and changes when asked again', () => {
    const groups = suggest({ withVocabulary: true }).map((id) => cardOf(id).group);
    expect(new Set(groups)).toEqual(new Set(['words', 'pixel']));
    expect(suggest({ round: 1 })).not.toEqual(suggest());
  });

  test('has room for a game that nobody has measured', () => {
    const card = { ...cardOf('pixel-battle'), id: 'new' };
    expect([secondsOf('new', 4), minutesOf('new', 4)]).toEqual([null, 6]);
    expect(suggestPlaylist([card], { ...USUAL, minutes: 6 })).toEqual(['new']);
  });
});

// Other seeds and, where the seats allow, other crowds than those that the table was made from.
test.each(Object.keys(LENGTHS))(
  'the length of %s is near its simulated one, or `npm run bench -- lengths` is due',
  async (id) => {
    const [card, mode] = [cardOf(id), await loadRules(id)];
    const { min, max } = card.seats;
    for (const people of new Set([Math.max(min, Math.min(4, max)), Math.min(10, max)])) {
      const seconds = await meanSeconds(card, mode, people, Math.ceil(20 / people), 'check');
      const error = Math.abs(secondsOf(id, people) - seconds);
      expect(error, `${people} people`).toBeLessThan(Math.max(30, 0.2 * seconds));
    }
  },
);
