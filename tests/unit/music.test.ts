import { describe, expect, test } from 'vitest';
import { LOOPS, TIGHT_LOOPS } from '../../src/ui/music/loops';
import { secondsIn } from '../../src/ui/music/render';
import { barsIn, beatsIn, chordAt, chordTones, readPart } from '../../src/ui/music/score';
import { STINGERS } from '../../src/ui/music/stingers';

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
/** With the raised seventh that leads home. */
const MINOR = [0, 2, 3, 5, 7, 8, 10, 11];

/** What a music teacher would mark in a section. */
function mistakes(key, section) {
  const scale = (key.endsWith('m') ? MINOR : MAJOR).map((step) => (chordTones(key)[0] + step) % 12);
  const { drums, ...lines } = readPart(section);
  const found = drums.filter(({ symbol }) => !'kshc'.includes(symbol)).map(() => 'unknown drum');
  for (const [line, notes] of Object.entries(lines)) {
    for (const { at, length, pitches } of notes) {
      const strongBeats = Array.from({ length: barsIn(section) * 2 }, (_, half) => half * 2).filter(
        (beat) => beat >= at && beat < at + length,
      );
      for (const pitch of pitches) {
        if (!scale.includes(pitch % 12)) found.push(`${line} leaves the key at beat ${at}`);
        if (strongBeats.some((beat) => !chordAt(section, beat).includes(pitch % 12))) {
          found.push(`${line} leaves the chord at beat ${at}`);
        }
      }
    }
  }
  return found;
}

const tight = Object.entries(TIGHT_LOOPS).map(([name, score]) => [`tight ${name}`, score]);

test.each([...Object.entries({ ...LOOPS, ...STINGERS }), ...tight])(
  '%s stays in its key, and on its chords at the strong beats',
  (_, { key, sections }) =>
    expect(sections.flatMap((section) => mistakes(key, section))).toEqual([]),
);

test.each(Object.entries(LOOPS))(
  '%s has two tunes of eight bars, the first ending at home',
  (_, score) => {
    const [a, b] = score.sections;
    expect(beatsIn(score)).toBe(32 * 4);
    expect(a.melody).not.toBe(b.melody);
    for (const { melody } of [a, b]) expect(melody.split('|')).toHaveLength(8);
    expect(readPart(a).melody.at(-1).pitches[0] % 12).toBe(chordTones(score.key)[0]);
  },
);

test.each(Object.entries(TIGHT_LOOPS))('%s tightens over the same bars', (name, score) => {
  const tune = ({ sections }) => sections.map(({ chords, melody }) => [chords, melody]);
  expect(tune(score)).toEqual(tune(LOOPS[name]));
  expect(secondsIn(score)).toBeLessThan(secondsIn(LOOPS[name]) * 0.9);
});

test('the drumroll lasts three seconds', () => expect(secondsIn(STINGERS.drumroll)).toBe(3));

describe('the notation', () => {
  const part = {
    chords: 'C F,G7',
    melody: 'c5 - . e5 | a4 - - bb4 b4 . . .',
    bass: '1 . 5 8',
    backing: 'x . 3 .',
    drums: 'k.s.',
  };
  const read = (line) =>
    readPart(part)[line].map(({ at, length, pitches }) => `${at}+${length}:${pitches}`);

  test('is read into beats and pitches', () => {
    expect(read('melody')).toEqual(['0+2:72', '3+1:76', '4+1.5:69', '5.5+0.5:70', '6+0.5:71']);
    expect(read('bass')).toEqual(['0+1:48', '2+1:55', '3+1:60', '4+1:41', '6+1:50', '7+1:55']);
    expect(read('backing')).toEqual(['0+1:55,60,64', '2+1:64', '4+1:57,60,65', '6+1:65']);
  });

  test('shows a wrong note', () => {
    expect(mistakes('C', part)).toEqual(['melody leaves the key at beat 5.5']);
    expect(mistakes('C', { ...part, melody: 'c5 - - - | a4 - - .' })).toEqual([
      'melody leaves the chord at beat 4',
    ]);
  });

  test.each([
    [{ melody: 'c5 . . | c5 . . .' }, 'no whole bar'],
    [{ drums: 'k... | k... | k...' }, 'does not fill 2 bars'],
    [{ melody: 'h5 . . .' }, 'no note'],
    [{ chords: 'C X' }, 'no chord'],
  ])('refuses %o', (change, message) => {
    expect(() => readPart({ ...part, ...change })).toThrow(message);
  });
});
