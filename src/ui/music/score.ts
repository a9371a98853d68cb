/** The notation that pieces are written in, and its reading into notes. See docs/music.md. */

export type Tone = 'flute' | 'bell' | 'reed' | 'pluck' | 'brass' | 'pad' | 'bass';

/** Lines of bars in 4/4. The last three repeat until the chords end. */
export interface Part {
  /** One for each bar, or two with a comma between. */
  chords: string;
  melody: string;
  bass: string;
  backing: string;
  /** One letter for each step: `k` kick, `s` snare, `h` hi-hat, `c` cymbal with kick. */
  drums: string;
}

export interface Section extends Part {
  lead: Tone;
}

export interface Score {
  /** Its tonic as a chord, such as `F` or `Dm`. */
  key: string;
  bpm: number;
  /** How late every second eighth comes, as a share of an eighth. */
  swing?: number;
  /** Grows from soft to full over the whole piece. */
  swells?: boolean;
  backingTone: Tone;
  sections: Section[];
}

/** Times and lengths are in beats. */
export interface Step {
  at: number;
  length: number;
  symbol: string;
}

export interface ScoreNote {
  at: number;
  length: number;
  /** MIDI numbers: 60 is middle C. */
  pitches: number[];
}

export const BEATS_PER_BAR = 4;
const STEPS_PER_BAR = [4, 8, 16, 32];
const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };
const LOWEST_BASS_ROOT = 41;
const LOWEST_BACKING = 55;

function pitchOf(note: string): number {
  const [, letter, accidental, octave] = /^([a-g])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is no note`);
  return SEMITONES[letter]! + ACCIDENTALS[accidental!]! + 12 * (Number(octave) + 1);
}

/** The root, third, fifth and any seventh, as semitones above C. */
export function chordTones(chord: string): number[] {
  const [, root, minor, seventh] = /^([A-G][#b]?)(m?)(7?)$/.exec(chord) ?? [];
  if (!root) throw new Error(`"${chord}" is no chord`);
  const intervals = [0, minor ? 3 : 4, 7, ...(seventh ? [10] : [])];
  return intervals.map((interval) => (pitchOf(`${root.toLowerCase()}0`) + interval) % 12);
}

export const barsIn = (part: Part): number => part.chords.split(' ').length;

export const beatsIn = (score: Score): number =>
  score.sections.reduce((sum, section) => sum + barsIn(section) * BEATS_PER_BAR, 0);

export function chordAt(part: Part, beat: number): number[] {
  const bar = beat / BEATS_PER_BAR;
  const inBar = part.chords.split(' ')[Math.floor(bar)]!.split(',');
  return chordTones(inBar[Math.floor((bar % 1) * inBar.length)]!);
}

/** A bar's symbols share it evenly. `.` rests, and `-` holds the symbol before it. */
function stepsOf(line: string, barCount: number, symbol = /\S+/g): Step[] {
  const bars = line.split('|');
  if (barCount % bars.length !== 0) throw new Error(`"${line}" does not fill ${barCount} bars`);
  const steps: Step[] = [];
  for (let bar = 0; bar < barCount; bar++) {
    const text = bars[bar % bars.length]!;
    const symbols = text.match(symbol) ?? [];
    if (!STEPS_PER_BAR.includes(symbols.length)) throw new Error(`"${text}" is no whole bar`);
    const length = BEATS_PER_BAR / symbols.length;
    symbols.forEach((symbol, index) => {
      if (symbol === '-') steps.at(-1)!.length += length;
      else steps.push({ at: bar * BEATS_PER_BAR + index * length, length, symbol });
    });
  }
  return steps.filter((step) => step.symbol !== '.');
}

const nextAbove = (lowest: number, tone: number): number => lowest + ((tone - lowest + 120) % 12);

/** `1`, `3`, `5` and `8` count up from the chord's root. */
function bassPitch(chord: number[], symbol: string): number {
  const root = nextAbove(LOWEST_BASS_ROOT, chord[0]!);
  return symbol === '8' ? root + 12 : nextAbove(root, chord['135'.indexOf(symbol)]!);
}

/** `x` is the whole chord, and `1` to `3` its notes from low to high. */
function backingPitches(chord: number[], symbol: string): number[] {
  // Keeping every chord within one octave makes its notes move by small steps. The bass has the
  // root, so a seventh takes its place.
  const voicing = chord
    .slice(-3)
    .map((tone) => nextAbove(LOWEST_BACKING, tone))
    .sort((a, b) => a - b);
  return symbol === 'x' ? voicing : [voicing[Number(symbol) - 1]!];
}

export function readPart(
  part: Part,
): Record<'melody' | 'bass' | 'backing', ScoreNote[]> & { drums: Step[] } {
  const notes = (line: string, pitches: (chord: number[], symbol: string) => number[]) =>
    stepsOf(line, barsIn(part)).map(({ at, length, symbol }) => ({
      at,
      length,
      pitches: pitches(chordAt(part, at), symbol),
    }));
  return {
    melody: notes(part.melody, (_, symbol) => [pitchOf(symbol)]),
    bass: notes(part.bass, (chord, symbol) => [bassPitch(chord, symbol)]),
    backing: notes(part.backing, backingPitches),
    drums: stepsOf(part.drums, barsIn(part), /\S/g),
  };
}
