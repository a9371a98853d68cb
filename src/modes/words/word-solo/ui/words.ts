// The words that the player has chosen to work on, and how far they have come with them.
import { useEffect, useState } from 'preact/hooks';
import { withDefaults, type SettingValues } from '../../../../engine';
import { lists as listShelf, loadLists, type WordList } from '../../../../storage/lists';
import { storageNews } from '../../../../storage/database/news';
import {
  knownRows,
  readCards,
  readRuns,
  wordCards,
  type Cards,
  type WordCard,
} from '../../../../storage/word-progress';
import { language, preference } from '../../../../ui';
import { vocabularyDeck } from '../../../../words/decks/deck';
import type { ListLanguages } from '../../../../words/list';
import { askedWords, distinctRows } from '../../../../words/lists/list-words';
import { KNOWN, knowledgeOf, type KnownRow } from '../../../../words/strength';
import { isVocabularyLanguage, wordKey, type Word } from '../../../../words/word';
import { filterOf, type Practice } from '../../shared/model/content';
import { SOLO_SETTINGS, type SoloSettings } from '../rules';
import { allKept } from '../../shared/ui/progress/keep';
import { BUILT_IN, cardsBySource, FROM_OTHERS } from '../../shared/ui/sources';

export const chosenSettings = preference<SettingValues>('word-solo', {});
/** A list's id, `BUILT_IN` or `FROM_OTHERS`. */
export const chosenSource = preference('word-solo-list', BUILT_IN);

/** English, from the screen's language. Players of the first two languages keep the pair that their progress is on. */
const usualPair = (code: string): SettingValues =>
  isVocabularyLanguage(code) && code !== 'en' && code !== 'de' ? { from: code, to: 'en' } : {};

export const soloSettings = (): SoloSettings =>
  withDefaults(SOLO_SETTINGS, {
    ...usualPair(language.value),
    ...chosenSettings.value,
  }) as SoloSettings;

/** The languages follow the screen's until one of them is chosen. Then both stay. */
export function choose(changed: SettingValues): void {
  const { from, to } = soloSettings();
  const pair = 'from' in changed || 'to' in changed ? { from, to } : undefined;
  chosenSettings.value = { ...chosenSettings.value, ...pair, ...changed };
}

export interface SoloWords {
  lists: WordList[];
  cards: Cards;
  cardsOf: Map<string, WordCard[]>;
  runs: Awaited<ReturnType<typeof readRuns>>;
  /** The chosen one, if it still exists. */
  source: string;
  list: WordList | undefined;
  /** What Study draws on, in the order in which new words are met. */
  words: Word[];
  rows: KnownRow[];
  languages: ListLanguages;
}

/** Asked both ways, the directions alternate, and a row's second comes after every row's first. */
function wordsOfList(list: WordList): Word[] {
  const rows = distinctRows(list.rows).map((row, place) => {
    const words = askedWords(list, row);
    return place % 2 === 0 ? words : words.reverse();
  });
  const all = [0, 1].flatMap((turn) => rows.flatMap((words) => words[turn] ?? []));
  // A word with two pictures is still one word.
  return [...new Map(all.map((word) => [wordKey(word), word])).values()];
}

async function readSoloWords(wanted: string, settings: SoloSettings): Promise<SoloWords> {
  await allKept();
  const [lists, cards, runs] = await Promise.all([
    loadLists(listShelf.atHand),
    readCards(wordCards.atHand),
    readRuns(),
  ]);
  const cardsOf = cardsBySource(lists, cards);
  const stored = { lists, cards, cardsOf, runs };
  const rowOf = ({ prompt, answer }: Pick<Word, 'prompt' | 'answer'>, word: Word): KnownRow => ({
    row: [prompt, answer],
    knowledge: knowledgeOf([cards.get(wordKey(word))?.strength]),
  });

  const list = lists.find(({ id }) => id === wanted);
  if (list) {
    return {
      ...stored,
      source: wanted,
      list,
      words: wordsOfList(list),
      rows: knownRows(list, cards),
      languages: list.languages,
    };
  }
  const others = cardsOf.get(FROM_OTHERS)!.map(({ word }) => word);
  if (wanted === FROM_OTHERS && others.length > 0) {
    return {
      ...stored,
      source: wanted,
      list,
      words: others,
      rows: others.map((word) => rowOf(word, word)),
      languages: [null, null],
    };
  }
  // Without the vocabulary, own lists can still be chosen. Starting a game reports the fault.
  const entries = await vocabularyDeck(filterOf(settings)).then(
    ({ askable }) => askable,
    () => [],
  );
  const shuffled = entries
    .map(({ word }) => ({ word, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot);
  return {
    ...stored,
    source: BUILT_IN,
    list,
    words: shuffled.map(({ word }) => word),
    rows: entries.map((entry) => rowOf(entry, entry.word)),
    languages: [settings.from, settings.to],
  };
}

/** Whoever comes from a lesson, and has never played alone, goes on in its two languages. */
function takeOverPair({ runs, cardsOf }: SoloWords): void {
  const [card] = cardsOf.get(BUILT_IN)!.toSorted((a, b) => b.reviewedAt - a.reviewedAt);
  if (!card || runs.length > 0 || 'from' in chosenSettings.value) return;
  const { from, to } = card.word;
  if (from && to && from !== to) choose({ from, to });
}

/** Null until storage has been read. `refresh` reads it again. */
export function useSoloWords(): { solo: SoloWords | null; refresh(): void; isCurrent: boolean } {
  const [reads, setReads] = useState(0);
  const [read, setRead] = useState<{ solo: SoloWords; question: string } | null>(null);
  const settings = soloSettings();
  const question = JSON.stringify([chosenSource.value, filterOf(settings), reads]);
  useEffect(() => {
    let isWanted = true;
    void readSoloWords(chosenSource.value, settings).then((solo) => {
      if (!isWanted) return;
      takeOverPair(solo);
      setRead({ solo, question });
    });
    return () => void (isWanted = false);
  }, [question, storageNews.value]);
  return {
    solo: read?.solo ?? null,
    refresh: () => setReads((old) => old + 1),
    isCurrent: read?.question === question,
  };
}

export function practiceOf({ cards, list }: SoloWords, words: Word[]): Practice {
  const practice = words.map((word) => {
    const card = cards.get(wordKey(word));
    const { strength = null, learned } = card ?? {};
    return {
      word: { ...word, decoys: card?.word.decoys ?? [] },
      strength,
      ...(learned && { learned }),
    };
  });
  return { practice, ...(list && { list }) };
}

/** Words that are begun come first, then new ones. Only when all are known do those come again. */
export function nextToStudy(
  { words, cards }: Pick<SoloWords, 'words' | 'cards'>,
  count: number,
): Word[] {
  const all = words.map((word) => ({ word, card: cards.get(wordKey(word)) }));
  const open = [
    ...all.filter(({ card }) => card && card.strength < KNOWN),
    ...all.filter(({ card }) => !card),
  ];
  const next = open.length > 0 ? open : all.sort((a, b) => a.card!.reviewedAt - b.card!.reviewedAt);
  return next.slice(0, count).map(({ word }) => word);
}
