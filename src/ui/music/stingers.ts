import type { Part, Score, Tone } from './score';

const stinger = (bpm: number, lead: Tone, part: Part): Score => ({
  key: 'C',
  bpm,
  backingTone: 'pad',
  sections: [{ ...part, lead }],
});

export const STINGERS = {
  title: stinger(176, 'brass', {
    chords: 'C,G C',
    melody: 'c5 . g4 c5 d5 . g4 d5 | e5 - - - . . . .',
    bass: '1 . 1 . | 1 - . .',
    backing: 'x . x . | x - . .',
    drums: 'k.ssk.ss | c...',
  }),
  /** Three seconds, ending open, for `winner` or `champion` to answer. */
  drumroll: {
    ...stinger(160, 'flute', {
      chords: 'G G7',
      melody: '. . . .',
      bass: '1 - 1 - | 1 1 1 1',
      backing: 'x - - -',
      drums: 's'.repeat(32),
    }),
    swells: true,
  },
  step: stinger(300, 'bell', {
    chords: 'C',
    melody: 'g4 c5 g5 - - - . .',
    bass: '1 - . .',
    backing: '. x - .',
    drums: 'k.s.....',
  }),
  winner: stinger(160, 'brass', {
    chords: 'C,G7 C',
    melody: 'e5 c5 e5 g5 f5 d5 g5 b5 | c6 - - - - - . .',
    bass: '1 5 1 5 | 1 - - .',
    backing: 'x . x x | x - - .',
    drums: 'c.s.k.ss | c...',
  }),
  champion: stinger(138, 'brass', {
    chords: 'C F,G F,G7 C',
    melody: `g4 - . g4 g4 - g4 - c5 - - - e5 - - - | a4 - c5 f5 d5 - b4 d5 |
      a5 - f5 a5 b5 - g5 b5 | c6 - - - - - - .`,
    bass: '1 5 1 3 | 1 5 1 5 | 1 3 1 5 | 1 - - -',
    backing: 'x . x x | x x x x | x - x - | x - - -',
    drums: 'c.ssk.s. | k.ssk.ss | k.s.s.s.ssssssss | c...',
  }),
} satisfies Record<string, Score>;

export type StingerName = keyof typeof STINGERS;
