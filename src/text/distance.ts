// How near two spellings are to each other.
import { distance } from 'fastest-levenshtein';
import { lettersOf, plainLetters } from './fold';

/** The fewest letters to add, drop or replace that turn one text into the other. */
export { distance };

/** Whether so many edits are enough, if swapping two neighbours counts as one edit. */
export function isWithin(edits: number, a: string, b: string): boolean {
  const withoutSwaps = distance(a, b);
  if (withoutSwaps <= edits) return true;
  if (withoutSwaps > 2 * edits) return false;
  for (let inA = 0; inA < a.length - 1; inA++) {
    const swapped = a[inA + 1]! + a[inA]!;
    for (let inB = b.indexOf(swapped); inB >= 0; inB = b.indexOf(swapped, inB + 1)) {
      const left = edits - 1 - distance(a.slice(0, inA), b.slice(0, inB));
      if (isWithin(left, a.slice(inA + 2), b.slice(inB + 2))) return true;
    }
  }
  return false;
}

/** A text prepared for `likeness`. */
export interface Spelling {
  letters: string;
  /** Neighbouring letters, the start and the end of the word included. */
  pairs: Set<string>;
  signs: Set<string>;
}

export function spellingOf(text: string): Spelling {
  const letters = plainLetters(lettersOf(text));
  const padded = ` ${letters} `;
  const pairs = Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2));
  return { letters, pairs: new Set(pairs), signs: new Set(letters) };
}

/** From this many equal letters on, two words begin alike as far as the eye is concerned. */
const TELLING_START = 3;

function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const item of a) shared += Number(b.has(item));
  return (2 * shared) / Math.max(1, a.size + b.size);
}

/** From 0 to 1, by what a guesser goes by: few edits, shared pairs and signs, and the same start. */
export function likeness(a: Spelling, b: Spelling): number {
  const edits = distance(a.letters, b.letters) / Math.max(1, a.letters.length, b.letters.length);
  let start = 0;
  while (start < TELLING_START && a.letters[start] === b.letters[start]) start++;
  return (
    0.35 * (1 - edits) +
    0.3 * overlap(a.pairs, b.pairs) +
    0.2 * overlap(a.signs, b.signs) +
    (0.15 * start) / TELLING_START
  );
}
