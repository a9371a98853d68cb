import { describe, expect, test } from 'vitest';
import tsv from '../../src/words/data/synonyms.tsv?raw';
import { loadVocabulary } from '../../src/words/decks/vocabulary';
import { WORD_LANGUAGES } from '../../src/words/word';

const concepts = await loadVocabulary();
const byId = new Map(concepts.map((concept) => [concept.id, concept]));
const [header, ...lines] = tsv
  .replace(/\n$/, '')
  .split('\n')
  .map((line) => line.split('\t'));

const synonyms = lines.flatMap(([id, ...cells]) =>
  WORD_LANGUAGES.flatMap((language, place) =>
    (cells[place] ? cells[place].split('; ') : []).map((written) => {
      const [, word, gender] = /^(.*?)(?: \((.*)\))?$/.exec(written);
      return { id, language, word, gender, concept: byId.get(id) };
    }),
  ),
);
const nameOf = ({ id, language, word }) => `${id} ${language} ${word}`;
const those = (isFaulty) => synonyms.filter(isFaulty).map(nameOf);
const repeated = (texts) => {
  const seen = new Set();
  return texts.filter((text) => seen.has(text) || !seen.add(text));
};

describe('synonyms.tsv', () => {
  test('is a table in NFC without an empty line', () => {
    expect(header).toEqual(['id', ...WORD_LANGUAGES]);
    expect(lines.filter((line) => line.length !== header.length)).toEqual([]);
    expect(lines.filter((line) => !line.slice(1).some(Boolean))).toEqual([]);
    expect(those(({ word }) => word !== word.normalize('NFC'))).toEqual([]);
    expect(those(({ word }) => /^$|^\s|\s$|\s\s|[;()]/.test(word))).toEqual([]);
  });

  test('names rows of the vocabulary, each once', () => {
    const ids = lines.map(([id]) => id);
    expect(ids.filter((id) => !byId.has(id))).toEqual([]);
    expect(repeated(ids)).toEqual([]);
  });

  test('gives a gender to nouns outside English, and to nothing else', () => {
    const romance = /^(m|f|m\/f)(-p)?$/;
    const GENDERS = { de: /^([mfn](\/[mfn])?(-p)?|p)$/, es: romance, fr: romance, it: romance };
    const isFaulty = ({ concept, language, gender }) =>
      concept.part === 'noun' && language !== 'en'
        ? !GENDERS[language].test(gender ?? '')
        : gender !== undefined;
    expect(those(isFaulty)).toEqual([]);
  });

  test("repeats neither a row's own word nor a synonym", () => {
    expect(those(({ concept, language, word }) => word === concept.text[language])).toEqual([]);
    expect(repeated(synonyms.map(nameOf))).toEqual([]);
  });

  test('a row clashes with any whose word is its synonym, which is then no wrong choice', () => {
    const rowsWith = new Map();
    for (const { id, part, text } of concepts) {
      for (const language of WORD_LANGUAGES) {
        const key = `${part} ${language} ${text[language]}`;
        rowsWith.set(key, [...(rowsWith.get(key) ?? []), id]);
      }
    }
    const lacksClash = ({ concept, language, word }) =>
      rowsWith.get(`${concept.part} ${language} ${word}`)?.some((id) => !concept.clashes.has(id));
    expect(those(lacksClash)).toEqual([]);
  });

  test.each(['gray.adj en grey', 'key.n fr clef', 'teacher.n de Lehrerin', 'car.n es carro'])(
    'has %s',
    (name) => expect(synonyms.map(nameOf)).toContain(name),
  );
});
