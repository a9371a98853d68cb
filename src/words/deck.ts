import type { ListRow } from './list';
import { FIRST_EDITION_SIZE, loadVocabulary, type Concept } from './vocabulary';
import {
  plainWord,
  spelledAlike,
  textKey,
  type PartOfSpeech,
  type StudyWord,
  type Word,
  type WordLanguage,
  type WordLevel,
} from './word';

export const CHOICE_COUNT = 4;

/** Words that may supply each other's wrong choices: one language pair, or one list. */
export interface Family {
  members: Entry[];
  byPrompt: Map<string, Entry[]>;
  byConcept: Map<string | null, Entry>;
  distinctAnswers: number;
}

export interface Entry {
  /** Its place in `Deck.entries`, by which a match's state names it. */
  index: number;
  word: Word;
  promptKey: string;
  answerKey: string;
  clashes: ReadonlySet<string>;
  family: Family;
}

/** All the words of a match. */
export interface Deck {
  entries: Entry[];
  /** Those that questions are about. The others only serve as wrong choices. */
  askable: Entry[];
}

export interface WordFilter {
  from: WordLanguage;
  to: readonly WordLanguage[];
  levels: readonly WordLevel[];
  parts: readonly PartOfSpeech[];
}

type Source = { word: Word; clashes?: ReadonlySet<string> };
const NO_CLASHES: ReadonlySet<string> = new Set();

function addFamily(entries: Entry[], sources: Source[]): Family {
  const family: Family = {
    members: [],
    byPrompt: new Map(),
    byConcept: new Map(),
    distinctAnswers: 0,
  };
  for (const { word, clashes = NO_CLASHES } of sources) {
    const [promptKey, answerKey] = [textKey(word.prompt), textKey(word.answer)];
    const entry = { index: entries.length, word, promptKey, answerKey, clashes, family };
    entries.push(entry);
    family.members.push(entry);
    family.byConcept.set(word.concept, entry);
    if (!family.byPrompt.has(promptKey)) family.byPrompt.set(promptKey, []);
    family.byPrompt.get(promptKey)!.push(entry);
  }
  family.distinctAnswers = new Set(family.members.map((entry) => entry.answerKey)).size;
  return family;
}

function translate(concepts: readonly Concept[], from: WordLanguage, to: WordLanguage): Source[] {
  return concepts.map(({ id, text, gender, level, part, clashes }) => ({
    word: {
      prompt: text[from],
      answer: text[to],
      gender: gender[to],
      concept: id,
      from,
      to,
      level,
      part,
    },
    clashes,
  }));
}

/** Renumbers the entries, so that a match saved before concepts were added names the same words. */
function putAdditionsLast(entries: Entry[], concepts: readonly Concept[]): void {
  const added = new Set<string | null>(concepts.slice(FIRST_EDITION_SIZE).map(({ id }) => id));
  const rank = ({ word }: Entry): number => Number(added.has(word.concept));
  entries.sort((a, b) => rank(a) - rank(b)).forEach((entry, index) => (entry.index = index));
}

/** The prompt must not give the answer away, and three answers must be left that are wrong. */
function canAsk({ word, family, promptKey }: Entry): boolean {
  const wrongAnswers = family.distinctAnswers - family.byPrompt.get(promptKey)!.length;
  return wrongAnswers >= CHOICE_COUNT - 1 && !spelledAlike(word.prompt, word.answer);
}

export async function vocabularyDeck({ from, to, levels, parts }: WordFilter): Promise<Deck> {
  const concepts = await loadVocabulary();
  const entries: Entry[] = [];
  for (const target of to) addFamily(entries, translate(concepts, from, target));
  putAdditionsLast(entries, concepts);
  const wanted = ({ word }: Entry) => levels.includes(word.level!) && parts.includes(word.part!);
  return { entries, askable: entries.filter((entry) => wanted(entry) && canAsk(entry)) };
}

/** A player's own list. A row that is there twice counts once. */
export function listDeck(rows: readonly ListRow[]): Deck {
  const unique = new Map(rows.map((row) => [JSON.stringify(row.map(textKey)), row]));
  const entries: Entry[] = [];
  addFamily(
    entries,
    [...unique.values()].map(([term, translation]) => ({ word: plainWord(term, translation) })),
  );
  return { entries, askable: entries.filter(canAsk) };
}

/** Exactly these words, from any language pairs and lists. Built-in ones get new wrong choices. */
export async function studyDeck(words: readonly StudyWord[]): Promise<Deck> {
  const concepts = words.some((word) => word.concept) ? await loadVocabulary() : [];
  const entries: Entry[] = [];
  const pairs = new Map<string, Family>();
  const builtIn = ({ concept, from, to }: Word): Entry | undefined => {
    if (!concept || !from || !to) return undefined;
    if (!pairs.has(from + to))
      pairs.set(from + to, addFamily(entries, translate(concepts, from, to)));
    return pairs.get(from + to)!.byConcept.get(concept);
  };
  const withOwnDecoys = ({ decoys, ...word }: StudyWord): Entry =>
    addFamily(entries, [
      { word },
      ...decoys.map((answer) => ({ word: { ...word, prompt: '', answer, concept: null } })),
    ]).members[0]!;
  const asked = words.map((word) => builtIn(word) ?? withOwnDecoys(word));
  putAdditionsLast(entries, concepts);
  return { entries, askable: asked.filter(canAsk) };
}
