// Makes decks from the vocabulary, from a list, and from words to practise.
import { withArticles } from '../answers/articles';
import { withoutEcho } from '../answers/senses';
import { kindOf, type Asking, type QuestionKind } from '../kind';
import { alternativesIn, textOf } from '../list';
import { askedWords, distinctRows, wordOfRow, type PlayedList } from '../lists/list-words';
import {
  isVocabularyLanguage,
  isWordLanguage,
  levelGap,
  spelledAlike,
  textKey,
  wordKey,
  type PartOfSpeech,
  type StudyWord,
  type VocabularyLanguage,
  type Word,
  type WordLevel,
} from '../word';
import type { Deck, Entry, Family } from './entry';
import { askedAs } from './kinds';
import { askedAlike } from './meanings';
import type { Topic } from './topics';
import { loadVocabulary, type Concept } from './vocabulary';
import { loadWordings, wordingOf, type Wording } from './wordings';

type Pair = [from: VocabularyLanguage, to: VocabularyLanguage];

export interface WordFilter {
  from: VocabularyLanguage;
  to: readonly VocabularyLanguage[];
  levels: readonly WordLevel[];
  parts: readonly PartOfSpeech[];
  /** Left out, any. */
  topic?: Topic | null;
  /** With `picture` or `order`, only the words that can be asked that way. */
  ask?: Asking;
}

/** A topic with fewer words than this at the chosen level borrows from the nearest levels. */
const MIN_TOPIC_WORDS = 10;
const NO_CLASHES: ReadonlySet<string> = new Set();
/** Outside German they are learned without an article. */
const MONTH =
  /^(January|February|March|April|May|June|July|August|September|October|November|December)$/;

const newFamily = (topic: Topic | null = null): Family => ({
  members: [],
  byConcept: new Map(),
  topic,
});

/** Saved matches name words by their place, so what a deck gains must come after what it had. */
function addEntry(entries: Entry[], family: Family, word: Word, facts: Partial<Entry> = {}): Entry {
  const entry: Entry = {
    index: entries.length,
    word,
    kind: kindOf(word),
    picture: word.promptMedia?.picture,
    row: entries.length,
    prompt: word.prompt,
    answer: word.answer,
    hint: '',
    accepted: [word.answer],
    topic: null,
    clashes: NO_CLASHES,
    ownWrong: [],
    family,
    ...facts,
  };
  entries.push(entry);
  family.members.push(entry);
  family.byConcept.set(word.concept, entry);
  return entry;
}

export function addWrongAnswers(entries: Entry[], entry: Entry, answers: readonly string[]): void {
  const family = newFamily();
  entry.ownWrong = answers.map((answer) => addEntry(entries, family, { ...entry.word, answer }));
}

/** A concept's word, or a synonym with a gender of its own, as it is written in that language. */
function spellingsOf(
  concept: Concept,
  language: VocabularyLanguage,
  { text, gender }: Pick<Wording, 'text' | 'gender'>,
  kind?: 'indefinite',
): string[] {
  const takesArticle =
    concept.part === 'noun' && (language === 'de' || !MONTH.test(concept.text.en));
  return takesArticle ? withArticles(text, gender, language, kind) : [text];
}

/** A prompt without an article leaves it open, so "cat" is "un gato" too. */
function acceptedFor(concept: Concept, [from, to]: Pair, answer: Wording): string[] {
  const synonyms = answer.synonyms.matchAll(/([^;\s][^;]*?)(?: \(([mfnp/-]+)\))?(?:;|$)/g);
  const words = [
    answer,
    ...[...synonyms].map(([, text, gender = '']) => ({ text: text!, gender })),
  ];
  const isBare = from === 'en' || !isWordLanguage(from);
  const all = words.flatMap((word) => [
    ...spellingsOf(concept, to, word),
    ...(isBare ? spellingsOf(concept, to, word, 'indefinite') : []),
  ]);
  return [...new Set(all)];
}

/** Adds the concepts that both languages have. */
export function addPair(
  entries: Entry[],
  concepts: readonly Concept[],
  [from, to]: Pair,
  chosenTopic?: Topic | null,
): Family {
  const family = newFamily(chosenTopic);
  for (const concept of concepts) {
    const { id, level, part, topic, clashes, picture } = concept;
    const [prompt, answer] = [wordingOf(concept, from), wordingOf(concept, to)];
    if (!prompt || !answer) continue;
    const accepted = acceptedFor(concept, [from, to], answer);
    const moreClashes = [...prompt.clashes, ...answer.clashes];
    addEntry(
      entries,
      family,
      {
        prompt: prompt.text,
        answer: answer.text,
        gender: answer.gender,
        concept: id,
        from,
        to,
        level,
        part,
      },
      {
        prompt: spellingsOf(concept, from, prompt)[0],
        answer: accepted[0],
        hint: prompt.hint,
        accepted,
        topic,
        clashes: moreClashes.length > 0 ? new Set([...clashes, ...moreClashes]) : clashes,
        picture,
      },
    );
  }
  return family;
}

function atLevels(entries: Entry[], levels: readonly WordLevel[], atLeast: number): Entry[] {
  const gap = ({ word }: Entry): number =>
    Math.min(...levels.map((level) => levelGap(level, word.level)));
  const widest = entries.map(gap).sort()[atLeast - 1] ?? (atLeast > 0 ? Infinity : 0);
  return entries.filter((entry) => gap(entry) <= widest);
}

export async function vocabularyDeck(filter: WordFilter): Promise<Deck> {
  const { from, to, levels, parts, topic = null, ask } = filter;
  const languages = [from, ...to];
  const [concepts] = await Promise.all([loadVocabulary(), ...languages.map(loadWordings)]);
  const entries: Entry[] = [];
  for (const target of to) addPair(entries, concepts, [from, target], topic);
  const needed = ask === 'picture' || ask === 'order' ? ask : null;
  // Under its picture alone, a word may be spelled like the hidden prompt, or be in the same language.
  const canBeAsked = (entry: Entry): boolean =>
    (needed === 'picture'
      ? !!entry.picture
      : !spelledAlike(entry.word.prompt, entry.word.answer)) &&
    (!needed || askedAs(entry, needed).kind === needed);
  const wanted = entries.filter(
    (entry) =>
      parts.includes(entry.word.part!) && (!topic || entry.topic === topic) && canBeAsked(entry),
  );
  const mayBorrow = topic || needed || !languages.every(isWordLanguage);
  return {
    id: JSON.stringify([from, to, levels, parts, topic]),
    entries,
    askable: atLevels(wanted, levels, mayBorrow ? MIN_TOPIC_WORDS : 0),
  };
}

function addListWord(entries: Entry[], family: Family, word: Word, row: number): Entry {
  const kind = kindOf(word);
  // A quiz and a gap are shown as their author wrote them. The others' text would be the answer.
  if (word.isQuiz || kind === 'gap') return addEntry(entries, family, word, { row });
  if (kind !== 'translate' && kind !== 'quiz')
    return addEntry(entries, family, word, { row, prompt: '' });
  const answer = withoutEcho(word.answer, word.prompt, word.from);
  const prompt = withoutEcho(word.prompt, answer, word.to);
  return addEntry(entries, family, word, {
    row,
    prompt,
    answer,
    accepted: [...new Set([answer, word.answer])],
  });
}

/** Rows that share a few answers, as "Tisch - der" does, each have all the others for wrong ones. */
function shareAnswers(sharing: Entry[]): void {
  const answers = new Map(sharing.map((entry) => [textKey(entry.answer), entry]));
  const listedIn = ({ answer }: Entry): string[] => alternativesIn(textKey(answer), answers);
  const single = [...answers].filter(([, entry]) => listedIn(entry).length === 1);
  for (const entry of sharing) {
    const right = new Set(askedAlike(entry).flatMap(listedIn));
    entry.ownWrong = single.flatMap(([text, other]) => (right.has(text) ? [] : other));
  }
}

/** A player's own list. It has entries for both directions, whichever is asked. */
export function listDeck(list: PlayedList): Deck {
  const rows = distinctRows(list.rows);
  const entries: Entry[] = [];
  // The answers to gaps and jumbles are in the terms' language, so they are no choices for the rest.
  const [forwards, backwards, gaps, jumbles] = [newFamily(), newFamily(), newFamily(), newFamily()];
  const families: Partial<Record<QuestionKind, Family>> = { gap: gaps, order: jumbles };
  rows.forEach((row, place) => {
    const word = wordOfRow(list, row, 'forwards');
    addListWord(entries, families[kindOf(word)] ?? forwards, word, place);
  });
  const asked = rows.map((row) => askedWords(list, row));
  const askable = entries.filter(({ word, row }) => asked[row]![0]?.prompt === word.prompt);
  rows.forEach((row, place) => {
    const [, answer, ...wrong] = row;
    const entry = entries[place]!;
    if (wrong.length > 0) {
      const texts = [...new Set(wrong)].filter((text) => text !== textOf(answer));
      return addWrongAnswers(entries, entry, texts);
    }
    const word = wordOfRow(list, row, 'backwards');
    const family = entry.family === forwards && word.answer ? backwards : newFamily();
    const turned = addListWord(entries, family, word, place);
    if (asked[place]!.some(({ prompt }) => prompt !== entry.word.prompt)) askable.push(turned);
  });
  for (const { members } of [forwards, gaps])
    shareAnswers(members.filter(({ word, row }) => word.isQuiz && rows[row]!.length === 2));
  const id = `${list.id ?? ''} ${list.direction ?? 'forwards'}`;
  return { id, entries, askable, ...(list.inOrder && { inOrder: true }) };
}

/**
 * Exactly these words, in this order. Built-in ones and those of `list` get new wrong choices; any
 * other is asked with the ones it was last asked with.
 */
export async function practiceDeck(words: readonly StudyWord[], list?: PlayedList): Promise<Deck> {
  const concepts = words.some((word) => word.concept) ? await loadVocabulary() : [];
  const languages = new Set(words.flatMap(({ concept, from, to }) => (concept ? [from, to] : [])));
  // A card from another device may be in a language that this one cannot fetch now.
  await Promise.allSettled([...languages].filter(isVocabularyLanguage).map(loadWordings));
  const { entries, askable: listed } = listDeck({ rows: [], ...list, direction: 'mixed' });
  const inList = new Map(listed.map((entry) => [wordKey(entry.word), entry]));
  const pairs = new Map<string, Family>();
  const builtIn = ({ concept, from, to }: Word): Entry | undefined => {
    if (!concept || !isVocabularyLanguage(from) || !isVocabularyLanguage(to)) return undefined;
    if (!pairs.has(from + to)) pairs.set(from + to, addPair(entries, concepts, [from, to]));
    return pairs.get(from + to)!.byConcept.get(concept);
  };
  const alone = ({ decoys, ...word }: StudyWord): Entry => {
    const entry = addListWord(entries, newFamily(), word, entries.length);
    addWrongAnswers(entries, entry, decoys);
    return entry;
  };
  const askable = words.map((word) => builtIn(word) ?? inList.get(wordKey(word)) ?? alone(word));
  return { id: '', entries, askable };
}
