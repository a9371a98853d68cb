// The words for built-in phrases. Each language is one file in `phrases/`, and English stands in for
// whatever it lacks.
import type { Languages, Phrase } from '../engine';
import { promptWithId } from './prompt';

interface Grammar {
  /** The order of a prompt's parts. */
  prompt: string;
  /** What a prefix gains before a sprite of each gender. */
  endings: Record<string, string>;
  /** These lists have spaces between their words. Articles do not count when titles are compared. */
  articles: string;
  /** The articles that people leave out at the start of a title. */
  droppedArticles: string;
  /** What a noun may gain in the plural, or how its end may change, as in "y>ies". */
  plurals: string;
  /** Words that say nothing about what a line means. */
  fillers: string;
}

/** One language's file. The keys of its tables are ids, which never change. */
export interface Phrases {
  grammar?: Partial<Grammar>;
  titles?: Record<string, string>;
  themes?: Record<string, string>;
  /** The words that have no sprite: a name and then its synonyms, with commas between them. */
  words?: Record<string, string>;
  /** Synonyms count as a right guess. */
  sprites?: Record<string, { name: string; gender?: string; synonyms?: string[] }>;
  /** A stem that takes the grammar's endings, or a whole word for each gender. */
  prefixes?: Record<string, string | Record<string, string>>;
  suffixes?: Record<string, string>;
  scenes?: Record<string, string>;
}

/** By language, with English first. It `isStandIn` in a room where nobody reads it. */
export type Phrasebook = Record<string, Phrases> & {
  en: Required<Phrases> & { isStandIn?: boolean };
};

export interface PhraseContent {
  phrasebook: Phrasebook;
}

const FILES = import.meta.glob<Phrases>('./phrases/*.json', { import: 'default' });

/** Loads English, and those of `languages` that have a file. */
export async function loadPhrasebook(languages: readonly string[]): Promise<Phrasebook> {
  const entries = [...new Set(['en', ...languages])].flatMap(
    (code) => FILES[`./phrases/${code}.json`]?.().then((phrases) => [code, phrases]) ?? [],
  );
  return Object.fromEntries(await Promise.all(entries));
}

/** A mode's `inLanguages`. A host that is offline goes without the languages that it does not have. */
export async function withPhrasesIn<Content extends PhraseContent>(
  content: Content,
  languages: Languages,
): Promise<Content> {
  const codes = [...new Set(Object.values(languages))].sort();
  const books = await Promise.all(codes.map((code) => loadPhrasebook([code]).catch(() => null)));
  const book: Phrasebook = Object.assign({}, content.phrasebook, ...books);
  const isStandIn = codes.every((code) => code !== 'en' && entry(book, code));
  return { ...content, phrasebook: isStandIn ? { ...book, en: { ...book.en, isStandIn } } : book };
}

/** Ids and languages come from other devices, so "constructor" must find nothing. */
const entry = <T>(table: Record<string, T> | undefined, key = ''): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** Undefined if a part is missing, so that no phrase mixes two languages. */
function filled(pattern = '', parts: Record<string, string | undefined>): string | undefined {
  if (!pattern || Object.values(parts).includes(undefined)) return undefined;
  const text = pattern.replace(/\{(\w+)\}/g, (_, name: string) => parts[name] ?? '');
  return text.replace(/ +/g, ' ').trim();
}

function wordPrompt(phrases: Phrases, id: string): string | undefined {
  const { prefix, subject, suffix } = promptWithId(id);
  const sprite = entry(phrases.sprites, subject);
  const forms = prefix === null ? null : entry(phrases.prefixes, prefix);
  const ending = entry(phrases.grammar?.endings, sprite?.gender) ?? '';
  const adjective = typeof forms === 'string' ? forms + ending : forms?.[sprite?.gender ?? ''];
  return filled(phrases.grammar?.prompt, {
    prefix: prefix === null ? '' : adjective,
    subject: sprite?.name,
    suffix: suffix === null ? '' : entry(phrases.suffixes, suffix),
  });
}

/** A word's name, and then its synonyms. It keeps its key when it gains a sprite. */
export function namesOf(phrases: Phrases, key?: string): string[] {
  const sprite = entry(phrases.sprites, key);
  if (sprite) return [sprite.name, ...(sprite.synonyms ?? [])];
  return entry(phrases.words, key)?.split(/\s*[,،]\s*/) ?? [];
}

function wordId(phrases: Phrases | undefined, id: string): string | undefined {
  if (!phrases) return undefined;
  const [kind, key] = id.split(':');
  switch (kind) {
    case 'sprite':
    case 'word':
      return namesOf(phrases, key)[0];
    case 'theme':
      return entry(phrases.themes, key);
    case 'title':
      return entry(phrases.titles, key);
    case 'scene':
      return entry(phrases.scenes, key);
    case 'prompt':
      return wordPrompt(phrases, id);
    default:
      return undefined;
  }
}

export const spritePhrase = (sprite: string): Phrase => ({ id: `sprite:${sprite}` });

/** The id that has exactly this wording in English. */
export function findId({ en }: Phrasebook, english: string): string | undefined {
  const within = (table: Record<string, unknown>): string[] =>
    Object.keys(table).filter((key) => english.includes(String(table[key])));
  const sprites = Object.keys(en.sprites).filter((id) => english.includes(en.sprites[id]!.name));
  const candidates = [
    ...within(en.titles).map((key) => `title:${key}`),
    ...within(en.scenes).map((key) => `scene:${key}`),
    ...sprites.flatMap((subject) => [
      `sprite:${subject}`,
      ...['', ...within(en.prefixes)].flatMap((prefix) =>
        ['', ...within(en.suffixes)].map((suffix) => `prompt:${prefix}:${subject}:${suffix}`),
      ),
    ]),
  ];
  return candidates.find((id) => wordId(en, id) === english);
}

/** An id that only a later release knows is shown as it is. */
export function wordingIn(book: Phrasebook, phrase: Phrase, language: string): string {
  const phrases = entry(book, language);
  if ('id' in phrase) return wordId(phrases, phrase.id) ?? wordId(book.en, phrase.id) ?? phrase.id;
  const { text, translations } = phrase;
  if (!translations || language === 'en') return translations?.en ?? text;
  // Earlier releases stored built-in phrases with their translations, so another language looks them up.
  return entry(translations, language) ?? wordId(phrases, findId(book, text) ?? '') ?? text;
}

/** One wording for each of the book's languages, in their order. */
export const wordingsIn = (book: Phrasebook, phrase: Phrase): string[] =>
  Object.keys(book).map((language) => wordingIn(book, phrase, language));

/** What else counts as a right guess for the word with this phrase id, in all the book's languages. */
export const synonymsIn = (book: Phrasebook, id: string): string[] =>
  Object.values(book).flatMap((phrases) => namesOf(phrases, id.split(':')[1]).slice(1));

/** All that a sprite is called in the book's languages: its names, and then their synonyms. */
export const spriteNamesIn = (book: Phrasebook, sprite: string): string[] => [
  ...wordingsIn(book, spritePhrase(sprite)),
  ...synonymsIn(book, `sprite:${sprite}`),
];

/** One of the grammar's lists, for one language or for all the book's together. */
export const wordListIn = (
  book: Phrasebook,
  list: 'articles' | 'droppedArticles' | 'plurals' | 'fillers',
  language?: string,
): string =>
  (language ? [entry(book, language) ?? book.en] : Object.values(book))
    .map(({ grammar }) => grammar?.[list] ?? '')
    .join(' ');

/** For a view: built-in words as text, which every device then shows in that same language. */
export const wordedIn = (book: Phrasebook, phrase: Phrase, language: string): Phrase =>
  'id' in phrase ? { text: wordingIn(book, phrase, language) } : phrase;
