import { describe, expect, test } from 'vitest';
import { sheetsOf, typeSizeFor } from '../../src/features/lists/print/card-layout';
import { flashcardsOf, testOf } from '../../src/features/lists/print/paper';

const picture = { kind: 'emoji', emoji: '🐕' };
const pairs = Object.entries({
  door: 'Tür',
  street: 'Straße',
  cheese: 'Käse',
  key: 'Schlüssel',
  foot: 'Fuß',
  boy: 'Junge',
});
const VERSIONS = [0, 1, 2, 3];
const all = (list, version = 0) => testOf(list, [1, list.rows.length], version);
const asPairs = (questions) => questions.map(({ prompt, answer }) => [prompt, answer]);

describe('a printed test', () => {
  test('is the same when printed again, and another in another version', () => {
    const list = { id: 'a', rows: pairs };
    expect(all(list)).toEqual(all(list));
    expect(all(list, 1)).not.toEqual(all(list));
    expect(asPairs(all(list, 1)).sort()).toEqual(pairs.toSorted());
  });

  test('keeps to the range, the order and the direction', () => {
    const list = { rows: pairs, inOrder: true, direction: 'backwards' };
    expect(asPairs(testOf(list, [2, 3], 0))).toEqual([
      ['Straße', 'street'],
      ['Käse', 'cheese'],
    ]);
  });

  test('asks a row once where both ways are asked', () => {
    const asked = asPairs(all({ rows: pairs, inOrder: true, direction: 'mixed' }));
    expect(asked.map((pair) => pair.toSorted())).toEqual(pairs.map((pair) => pair.toSorted()));
    expect(asked).not.toEqual(pairs);
  });

  test('numbers the choices where one names others by number', () => {
    const [{ choices }] = all({ rows: [['Planets?', '1 and 3', 'Mars', 'Moon', 'Venus']] });
    expect(choices.map(({ label, text }) => `${label} ${text}`).join()).toBe(
      '1 Mars,2 Moon,3 Venus,4 1 and 3',
    );
  });

  test.each(VERSIONS)('gives no answer away in version %i, and its key is right', (version) => {
    const rows = [
      ['Which swim?', 'Fish', 'None of the above', 'Stones', 'Nails'],
      ['Which are animals?', 'All of the above', 'Cats', 'Dogs', 'Fish'],
      [{ text: 'Hund', picture }, 'Hund'],
      ['Der Hund bellt.', 'Der Hund bellt.'],
      ['Die ___ miaut.', 'Katze'],
    ];
    const [swim, animals, dog, order, gap] = all({ rows, inOrder: true }, version);
    expect(swim.choices[swim.right].text).toBe('Fish');
    expect(swim.choices.at(-1).text).toBe('None of the above');
    expect(animals.right).toBe(3);
    expect(dog).toMatchObject({ prompt: { text: '', picture }, answer: 'Hund' });
    expect(order.prompt.split(' / ').sort()).toEqual(['bellt', 'der', 'hund']);
    expect(order.prompt).not.toBe('der / hund / bellt');
    expect(order.answer).toBe('Der Hund bellt.');
    expect(gap).toMatchObject({ kind: 'gap', prompt: 'Die ___ miaut.', answer: 'Katze' });
  });
});

describe('flashcards', () => {
  test('have every row that can be seen, forwards', () => {
    const rows = [['Hotel', 'hotel'], [{ text: '', sound: 'a'.repeat(32) }, 'Katze'], ...pairs];
    const cards = flashcardsOf({ rows, direction: 'backwards' }, [1, 3]);
    expect(cards.map(({ front, back }) => [front, back])).toEqual([rows[0], rows[2]]);
  });

  test('have each back behind its front, on a last sheet too', () => {
    const sheets = sheetsOf([...'abcdefghijk']);
    expect(sheets.map(({ places }) => places.map((card = '.') => card).join(''))).toEqual([
      'abcdefgh',
      'badcfehg',
      'ijk.....',
      'ji.k....',
    ]);
  });

  test('set a long or wide text smaller', () => {
    const size = (text: string) => typeSizeFor([text], 80, 48);
    expect(size('word '.repeat(60))).toBeLessThan(size('word') / 2);
    expect(size('語'.repeat(200))).toBeLessThan(size('a'.repeat(200)));
  });
});
