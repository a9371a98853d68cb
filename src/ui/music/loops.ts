import type { Part, Score, Section, Tone } from './score';

const TIGHT_SPEED = 1.15;

/** A, B, A on another instrument, and B's chords without the tune, to rest the ear. */
const song = (lead: Tone, secondLead: Tone, a: Part, b: Part): Section[] => [
  { ...a, lead },
  { ...b, lead },
  { ...a, lead: secondLead },
  { ...b, lead, melody: '. . . .', backing: '1 2 3 2 1 3 2 3 | 1 2 3 2 3 - . .' },
];

/** Three bars of a beat, and one that leads on. */
const withFill = (beat: string, fill: string): string => [beat, beat, beat, fill].join('|');

const lobby: Score = {
  key: 'F',
  bpm: 108,
  swing: 0.3,
  backingTone: 'pluck',
  sections: song(
    'flute',
    'bell',
    {
      chords: 'F Dm Gm7 C7 F Dm Gm7,C7 F',
      melody: `a4 - c5 d5 c5 - a4 . | f4 - a4 c5 a4 - . . | bb4 - d5 f5 d5 - bb4 a4 | g4 - - e4 g4 - . . |
        a4 - c5 d5 c5 - f5 e5 | d5 - a4 c5 d5 - . a4 | bb4 d5 . bb4 g4 - e4 g4 | f4 - - - . . . .`,
      bass: '1 - . . 5 - . . | 1 - . . 5 - 3 - | 1 - . . 1 - . 5 | 1 - 3 - 5 - 3 -',
      backing: '. . x . . . x . | . . x . . x . .',
      drums: withFill('k.hhk.hh', 'k.hhk.ss'),
    },
    {
      chords: 'Bb C Am Dm Gm Am Bb C7',
      melody: `d5 - - c5 d5 - f5 - | e5 - - d5 c5 - . . | c5 - - bb4 c5 - e5 - | d5 - - c5 a4 - . . |
        bb4 - - a4 bb4 - d5 - | c5 - a4 c5 e5 - . . | f5 - e5 f5 d5 - bb4 - | c5 - - - . . bb4 g4`,
      bass: '1 3 5 3 | 1 5 8 5',
      backing: 'x - . x . . x .',
      drums: withFill('k.shk.sh', 'k.shkhsh'),
    },
  ),
};

const pixel: Score = {
  key: 'G',
  bpm: 100,
  backingTone: 'pluck',
  sections: song(
    'bell',
    'flute',
    {
      chords: 'G Bm C G Em Am C,D G',
      melody: `b4 - d5 - g5 - d5 - | f#5 - - e5 d5 - . . | e5 - g5 - e5 - c5 e5 | d5 - - - . . b4 a4 |
        g4 - b4 - e5 - b4 - | c5 - - b4 a4 - . . | g4 a4 c5 e5 d5 - a4 b4 | g4 - - - . . . .`,
      bass: '1 - - 5 1 - . . | 1 - - 1 5 - 3 -',
      backing: '1 2 3 2 1 2 3 2',
      drums: withFill('k.hks.h.', 'k.hks.hh'),
    },
    {
      chords: 'Em C G D Em C Am7 D',
      melody: `. . b4 d5 e5 - g5 - | g5 - e5 d5 e5 - . . | . . g4 a4 b4 - d5 - | d5 - b4 g4 a4 - . . |
        . . b4 d5 e5 - g5 a5 | g5 - e5 d5 c5 - . . | c5 - e5 - g5 - e5 c5 | d5 - - - f#4 - a4 -`,
      bass: '1 - - 1 5 - 8 5',
      backing: 'x - - x - - x -',
      drums: withFill('khhkshhh', 'khhkshss'),
    },
  ),
};

const duel: Score = {
  key: 'Dm',
  bpm: 118,
  backingTone: 'pad',
  sections: song(
    'reed',
    'brass',
    {
      chords: 'Dm Dm Bb C Dm F Gm,A Dm',
      melody: `d4 . d4 f4 a4 - . a4 | d5 - c5 g4 a4 - . . | bb4 . bb4 a4 f4 - d4 f4 | g4 - - e4 c4 - . . |
        d4 . d4 f4 a4 - . d5 | f5 - e5 d5 c5 - a4 - | bb4 - d5 bb4 a4 - e5 c#5 | d5 - - - . . . .`,
      bass: '1 . 1 1 1 . 5 1',
      backing: 'x - . . x . . x',
      drums: withFill('k.h.s.hkk.h.s.h.', 'k.h.s.hkk.s.s.ss'),
    },
    {
      chords: 'Bb F Gm Dm Bb C A A7',
      melody: `f5 - - - d5 - bb4 d5 | c5 - - - a4 - . . | d5 - - - bb4 - g4 bb4 | a4 - - - f4 - . . |
        f4 g4 bb4 c5 d5 - f5 - | e5 - - d5 c5 - g5 - | e5 - - d5 c#5 - a4 - | e5 . e5 . a4 - . .`,
      bass: '1 - - 1 5 - 1 5',
      backing: 'x - - -',
      drums: withFill('k.h.h.hks.h.h.h.', 'k.h.h.hks.s.s.ss'),
    },
  ),
};

const words: Score = {
  key: 'C',
  bpm: 104,
  swing: 0.15,
  backingTone: 'bell',
  sections: song(
    'pluck',
    'flute',
    {
      chords: 'C Em F G C Am Dm,G C',
      melody: `e5 . g4 . c5 . d5 e5 | b4 . g4 . b4 - . . | a4 . f4 . a4 . b4 c5 | d5 . b4 a4 g4 - . . |
        e5 . g4 . c5 . d5 e5 | a5 . g5 . e5 - . . | f5 . e5 d5 b4 . a4 b4 | c5 . g4 . c5 . . .`,
      bass: '1 - . . 5 - . . | 1 - . . 5 - 3 . | 1 - . . 1 - . . | 1 . 5 . 3 . 5 .',
      backing: '. 2 . 3 . 2 . 1',
      drums: withFill('k.h.h.h.', 'k.h.h.sh'),
    },
    {
      chords: 'Am Em F C Dm Am F G7',
      melody: `c5 b4 a4 . e5 - . . | b4 a4 g4 . e5 - . . | a4 g4 f4 . c5 . f5 . | e5 - - d5 c5 - . . |
        f5 e5 d5 . a4 - . . | e5 d5 c5 . a4 - . . | a4 . c5 . f5 . e5 c5 | d5 - - . f4 . g4 .`,
      bass: '1 - - 5 8 - 5 -',
      backing: '. x - x',
      drums: withFill('k.hhs.h.', 'k.hhs.hh'),
    },
  ),
};

const chase: Score = {
  key: 'Em',
  bpm: 140,
  backingTone: 'pluck',
  sections: song(
    'reed',
    'bell',
    {
      chords: 'Em Em C D Em Em C,B7 Em',
      melody: `e4 g4 b4 e4 g4 b4 a4 g4 | b4 - . b4 e5 - b4 . | c5 b4 g4 e4 g4 - c5 - | a4 - . f#4 d4 - . . |
        e4 g4 b4 e4 g4 b4 d5 b4 | e5 - . e5 g5 - e5 . | e5 d5 c5 e5 d#5 - b4 f#4 | e4 - - . e4 . . .`,
      bass: '1 1 5 1 1 1 5 1',
      backing: '. x . x . x . x',
      drums: withFill('khshkksh', 'k.h.s.h.k.s.ssss'),
    },
    {
      chords: 'Am Em Am B C G Am B7',
      melody: `a4 - - c5 e5 - - . | g5 - f#5 - e5 - b4 - | a4 - - c5 e5 - a5 - | f#5 - - e5 d#5 - . . |
        e5 - - d5 c5 - g4 - | d5 - - c5 b4 - g4 - | c5 b4 a4 b4 c5 - e5 - | d#5 . b4 . a4 . f#4 .`,
      bass: '1 8 1 8 1 8 5 8',
      backing: '1 2 3 1 2 3 1 2',
      drums: withFill('khshkhsh', 'k.h.s.h.s.s.ssss'),
    },
  ),
};

const finale: Score = {
  key: 'C',
  bpm: 120,
  backingTone: 'pad',
  sections: song(
    'brass',
    'bell',
    {
      chords: 'C F C G C F C,G C',
      melody: `g4 - c5 d5 e5 - - g5 | a5 - - g5 f5 - c5 - | e5 - - d5 c5 - e5 - | d5 - - - g4 - . . |
        g4 - c5 d5 e5 - - g5 | a5 - f5 a5 c6 - a5 - | g5 - e5 c5 d5 - b4 d5 | c5 - - - - - . .`,
      bass: '1 - 5 . 1 - 5 . | 1 - 5 . 8 - 5 3',
      backing: 'x - . x x - x .',
      drums: 'c.shk.sh | khshkksh | khshk.sh | k.h.s.h.k.sss.s.',
    },
    {
      chords: 'F G Em Am Dm Em F G7',
      melody: `c5 - a4 c5 f5 - - e5 | d5 - b4 d5 g5 - - f5 | e5 - b4 e5 g5 - e5 d5 | c5 - - b4 a4 - . . |
        d5 - - e5 f5 - a5 - | g5 - - f5 e5 - b4 - | a4 - c5 - f5 - a5 - | g5 - - - f5 - d5 b4`,
      bass: '1 - - 1 5 - 3 -',
      backing: 'x - x -',
      drums: withFill('khshkhsh', 'k.h.s.h.s.sss.ss'),
    },
  ),
};

export const LOOPS = { lobby, pixel, duel, words, chase, finale };
export type LoopName = keyof typeof LOOPS;

/** The same bars for a game's last seconds: faster, over a driving bass and a ticking beat. */
const tightened = (score: Score): Score => ({
  ...score,
  bpm: score.bpm * TIGHT_SPEED,
  swing: 0,
  sections: score.sections.map((section) => ({
    ...section,
    bass: '1 1 8 1 1 1 8 5',
    backing: '1 2 3 2 1 2 3 2 1 2 3 2 1 2 3 2',
    drums: 'khhhshhhkhkhshhh | khhhshhhkhkhshss',
  })),
});

export const TIGHT_LOOPS: Partial<Record<LoopName, Score>> = {
  pixel: tightened(pixel),
  duel: tightened(duel),
  words: tightened(words),
  chase: tightened(chase),
};
