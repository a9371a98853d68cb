// A list as a CSV file, which the importer recognises and reads back exactly.
import { mediaOf, textOf, type ListLanguages, type ListRow } from '../list';
import { toCsv } from '../lists/csv';

/** Part of the file's format, since the importer knows its own files by them. */
// eslint-disable-next-line messages/no-inline-text -- Files are read the same in any language.
const HEADINGS = {
  en: {
    pair: ['Term', 'Translation'],
    wrong: 'Wrong answer',
    languages: ['Term language', 'Translation language'],
  },
  de: {
    pair: ['Begriff', 'Übersetzung'],
    wrong: 'Falsche Antwort',
    languages: ['Sprache des Begriffs', 'Sprache der Übersetzung'],
  },
};
type Language = keyof typeof HEADINGS;
export const CSV_LANGUAGES = Object.keys(HEADINGS) as Language[];

/** Term and translation come first. Columns for wrong answers and languages follow where needed. */
export function listToCsv(
  { rows, languages }: { rows: readonly ListRow[]; languages: ListLanguages },
  language: Language,
): string {
  const headings = HEADINGS[language];
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 2);
  const hasLanguages = languages.some(Boolean);
  const header = [
    ...headings.pair,
    ...Array.from({ length: width - 2 }, (_, index) => `${headings.wrong} ${index + 1}`),
    ...(hasLanguages ? headings.languages : []),
  ];
  const tags = hasLanguages ? languages.map((tag) => tag ?? '') : [];
  const padded = (row: ListRow): string[] =>
    Array.from({ length: width }, (_, at) => textOf(row[at] ?? ''));
  return toCsv([header, ...rows.map((row) => [...padded(row), ...tags])]);
}

/** What a CSV file has no column for, and how many rows are left with an empty term. */
export function leftOutOfCsv(rows: readonly ListRow[]): {
  pictures: number;
  recordings: number;
  terms: number;
} {
  const media = rows.flatMap((row) => row.map(mediaOf));
  return {
    pictures: media.filter(({ picture }) => picture).length,
    recordings: media.filter(({ sound }) => sound).length,
    terms: rows.filter(([term]) => !textOf(term)).length,
  };
}

const EXPORT_START = new RegExp(
  Object.values(HEADINGS)
    .map(({ pair, wrong, languages }) => {
      const more = [`${wrong} \\d`, ...languages].join('|');
      return `^\ufeff?"${pair.join('","')}"(?:,"(?:${more})")*\r?\n`;
    })
    .join('|'),
);

export const isOwnExport = (text: string): boolean => EXPORT_START.test(text);

/** 0 for the column that names the terms' language, 1 for the translations', else -1. */
export const languageColumnSide = (name: string): number =>
  Math.max(...Object.values(HEADINGS).map(({ languages }) => languages.indexOf(name)));
