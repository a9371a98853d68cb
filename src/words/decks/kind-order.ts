// A sentence's words, to be put in order.
import { Random, remembered } from '../../engine';
import { BRACKETED, isSentence, sensesOf } from '../answers/senses';
import { MAX_TILES, MIN_TILES, tilesOf } from '../kind';
import { OR } from '../list';
import { CHOICE_COUNT, plainCue, type Entry, type KindRules } from './entry';

/** Enough to find three wrong orders of three words. */
const SHUFFLES = 40;

const inTiles = (text: string): string => tilesOf(text).join(' ');

const sentencesOf = (cell: string): string[] => cell.split(OR);

/** A translation's notes in brackets are no part of its sentence. */
const sentenceOf = ({ answer, prompt }: Entry): string =>
  prompt ? sentencesOf(answer)[0]!.replace(BRACKETED, ' ').trim() : sentencesOf(answer)[0]!;

const rightOrders = (entry: Entry): string[] =>
  [sentenceOf(entry), ...entry.accepted.flatMap(sentencesOf)].map(inTiles);

/** Orders that are not right. They follow from the words alone, and so tell nothing of the right one. */
const shuffles = remembered((entry: Entry): string[] => {
  const tiles = tilesOf(sentenceOf(entry)).sort();
  const random = Random.from(tiles.join(' '));
  const right = rightOrders(entry);
  const found = new Set<string>();
  for (let tries = 0; tries < SHUFFLES && found.size < CHOICE_COUNT; tries++) {
    const one = random.shuffled(tiles).join(' ');
    if (!right.includes(one)) found.add(one);
  }
  return [...found];
});

/** For a game in which nobody types. The first shuffle is the one on the screen. */
export const wrongOrders = (entry: Entry): string[] => shuffles(entry).slice(1);

export const order: KindRules = {
  suits(entry) {
    const { answer, word } = entry;
    const sentence = sentenceOf(entry);
    const tiles = tilesOf(sentence);
    if (new Set(tiles).size < MIN_TILES || tiles.length > MAX_TILES || /[/|]/.test(sentence))
      return false;
    if (word.concept) return word.part === 'phrase';
    const [sense, ...others] = sensesOf(answer, word.to);
    return (
      isSentence(sentence) || (others.length === 0 && tilesOf(sense!.word).length >= MIN_TILES)
    );
  },
  cue: (entry) => ({
    kind: 'order',
    ...plainCue(entry),
    tiles: (shuffles(entry)[0] ?? inTiles(sentenceOf(entry))).split(' '),
  }),
  choiceText: (choice) => inTiles(sentenceOf(choice)),
  judge: (meant, typed) => ({
    verdict: meant.flatMap(rightOrders).includes(inTiles(typed)) ? 'right' : 'wrong',
    nearest: typed,
  }),
  sampleAnswer: sentenceOf,
};
