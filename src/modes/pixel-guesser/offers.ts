// Which words an artist may pick from. One that somebody has seen would be no secret to them.
import * as v from 'valibot';
import { SeatIdSchema, type Random, type SeatId } from '../../engine';
import { LIBRARY, type Word } from './words';

export const CHOICES = 3;

/** A word, by its English name, and who was offered it. */
export const OfferedSchema = v.object({ name: v.string(), seat: SeatIdSchema });
export type Offered = v.InferOutput<typeof OfferedSchema>;

export interface Occasion {
  artist: SeatId;
  /** The artists of the later turns that draw from the same words. */
  later: readonly SeatId[];
  offered: readonly Offered[];
  /** The English names of the words that have been drawn. */
  drawn: readonly string[];
  englishName(word: Word): string;
}

/**
 * Up to `wanted` words that no other player has seen. Where words are scarce, an artist gets those
 * they passed over again, or fewer, so that every later turn still has a new one.
 */
function unseen(
  words: readonly Word[],
  wanted: number,
  occasion: Occasion,
  random: Random,
): Word[] {
  const { artist, later, offered, drawn, englishName } = occasion;
  const seen = new Set([...drawn, ...offered.map(({ name }) => name)]);
  const known = new Set([...drawn, ...offered.flatMap((o) => (o.seat === artist ? [] : o.name))]);
  const secret = random.shuffled(words.filter((word) => !known.has(englishName(word))));
  const fresh = secret.filter((word) => !seen.has(englishName(word)));
  const turns = later.length + 1;
  if (fresh.length >= wanted * turns) return fresh.slice(0, wanted);

  const passedOver = secret.filter((word) => seen.has(englishName(word)));
  const newArtists = later.filter((seat) => !offered.some((offer) => offer.seat === seat));
  const spare = Math.max(0, fresh.length - turns);
  const share = Math.floor(spare / new Set([artist, ...newArtists]).size);
  return [...fresh.slice(0, 1), ...passedOver, ...fresh.slice(1, 1 + share)].slice(0, wanted);
}

/** As `unseen`, but never empty: then come words that were only offered, and last drawn ones. */
function bestOf(
  words: readonly Word[],
  wanted: number,
  occasion: Occasion,
  random: Random,
): Word[] {
  const secret = unseen(words, wanted, occasion, random);
  if (secret.length > 0) return secret;
  const undrawn = words.filter((word) => !occasion.drawn.includes(occasion.englishName(word)));
  return random.shuffled(undrawn.length > 0 ? undrawn : words).slice(0, wanted);
}

/** A mixed offer holds one or two custom words for as long as unseen ones last. */
export function offerWords(
  custom: readonly Word[],
  customOnly: boolean,
  occasion: Occasion,
  random: Random,
): Word[] {
  if (customOnly && custom.length > 0) return bestOf(custom, CHOICES, occasion, random);
  const own = unseen(custom, random.int(1, CHOICES - 1), occasion, random);
  const drawn = [...occasion.drawn, ...own.map(occasion.englishName)];
  const ours = bestOf(LIBRARY, CHOICES - own.length, { ...occasion, drawn }, random);
  return random.shuffled([...own, ...ours]);
}

/** A bot needs no choice, and uses up no more words than it draws. */
export const wordForBot = (occasion: Occasion, random: Random): Word[] =>
  bestOf(LIBRARY, 1, occasion, random);
