import { WORD_LANGUAGES, type PartOfSpeech, type WordLanguage, type WordLevel } from './word';

export interface Concept {
  id: string;
  part: PartOfSpeech;
  level: WordLevel;
  text: Record<WordLanguage, string>;
  gender: Record<WordLanguage, string>;
  /** Ids of concepts that could also be a right answer in some language. */
  clashes: Set<string>;
}

function parse(tsv: string): Concept[] {
  const [header = [], ...rows] = tsv
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return rows.map((row) => {
    const cell = (column: string): string => row[header.indexOf(column)] ?? '';
    const perLanguage = (suffix: string) =>
      Object.fromEntries(WORD_LANGUAGES.map((code) => [code, cell(code + suffix)]));
    return {
      id: cell('id'),
      part: cell('pos'),
      level: cell('cefr'),
      text: perLanguage(''),
      gender: perLanguage('_gender'),
      clashes: new Set(cell('clashes').split(' ').filter(Boolean)),
    } as Concept;
  });
}

async function read(): Promise<Concept[]> {
  const files = await Promise.all([
    import('./data/vocabulary.tsv?raw'),
    import('./data/vocabulary-model-written.tsv?raw'),
  ]);
  const concepts = files.flatMap((file) => parse(file.default));
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  for (const { id, clashes } of concepts) {
    for (const other of clashes) byId.get(other)?.clashes.add(id);
  }
  return concepts;
}

let vocabulary: readonly Concept[] | undefined;

/** Fetches the built-in words on first use. */
export async function loadVocabulary(): Promise<readonly Concept[]> {
  return (vocabulary ??= await read());
}
