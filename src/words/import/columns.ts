// Finds the two columns that hold the words, and their languages.
import * as v from 'valibot';
import { LanguageTagSchema, type ListLanguages } from '../list';
import { isNumber, isPair, scriptOf, share } from './cells';
import { languageColumnSide } from './export';
import { languageIn, namesWords, roleOf } from './headings';
import { isReading, lengthGap } from './readings';
import type { Column, Row } from './types';

interface Candidate extends Column {
  /** One for each row, empty or not. */
  cells: string[];
  values: string[];
}

export interface ColumnGuess {
  all: Column[];
  pair: [number, number];
  isSure: boolean;
}

/** In "сад, sad, garden" and in "橋, 桥, bridge", the middle only spells the first another way. */
function withoutTransliteration(columns: Candidate[]): Candidate[] {
  const [first, second, third] = columns;
  if (!first || !second || !third) return columns;
  const isLatin = ({ values }: Candidate): boolean =>
    share(values, (value) => scriptOf(value) === 'latin') > 0.8;
  const gap = lengthGap(first.cells, second.cells);
  const spellsFirst = !isLatin(first) && gap <= 1.5 && gap < lengthGap(first.cells, third.cells);
  return spellsFirst ? columns.toSpliced(1, 1) : columns;
}

/** `hidden` are the columns that the file itself marks as something other than words. */
export function findColumns(
  body: readonly Row[],
  names: readonly string[],
  hidden: readonly number[],
): ColumnGuess {
  const pairs = body.filter((row) => !row.fault && isPair(row));
  const width = pairs.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const all = Array.from({ length: width }, (_, index): Candidate => {
    const cells = pairs.map((row) => row.cells[index] ?? '');
    const values = cells.filter(Boolean);
    return { index, name: names[index] ?? '', example: values[0] ?? '', cells, values };
  }).filter(({ values }) => values.length > 0);

  const allCells = all.map(({ cells }) => cells);
  const sieves: ((column: Candidate) => boolean)[] = [
    ({ index, name }) => !hidden.includes(index) && languageColumnSide(name) < 0,
    ({ name }) => namesWords(name),
    ({ name }) => roleOf(name) !== 'other',
    ({ values }) => values.length > pairs.length / 2,
    ({ values }) => share(values, isNumber) < 0.8,
    ({ values }) => new Set(values).size > values.length / 2,
    ({ cells }) => !isReading(cells, allCells),
  ];
  const likely = sieves.reduce((left, sieve) => {
    const passed = left.length > 2 ? left.filter(sieve) : left;
    return passed.length > 1 ? passed : left;
  }, all);
  const [first, ...others] = withoutTransliteration(likely);
  // A verb's forms may stand between it and the one column whose heading is known.
  const second = others.find(({ name }) => namesWords(name)) ?? others[0];
  const isReversed =
    first && second && roleOf(first.name) === 'translation' && roleOf(second.name) === 'term';
  const [term, translation] = isReversed ? [second, first] : [first, second];
  return {
    all: all.map(({ index, name, example }) => ({ index, name, example })),
    pair: [term?.index ?? 0, translation?.index ?? (term?.index === 1 ? 0 : 1)],
    isSure: likely.length <= 2,
  };
}

/** From a heading such as "Spanish", or from the columns in which our export names them. */
export function findLanguages(columns: readonly Column[], pair: readonly number[]): ListLanguages {
  return pair.map((chosen) => {
    const declared = columns.find(({ name }) => languageColumnSide(name) === chosen)?.example;
    if (v.is(LanguageTagSchema, declared)) return declared;
    return languageIn(columns.find(({ index }) => index === chosen)?.name ?? '');
  }) as ListLanguages;
}
