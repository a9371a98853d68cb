// Which words an artist may pick from. One that somebody has seen would be no secret to them.
import * as v from 'valibot';
import { SeatIdSchema, type Context, type Random, type SeatId } from '../../engine';
import { DIFFICULTIES, wordById, WORDS, type DrawableWord } from '../../pixels/words';
import type { Settings } from './settings';
import { wordWithId, type Word } from './words';

export const CHOICES = 3;
/** Fewer words than this would come round in every match, so they are no pack of their own. */
const SMALLEST_PACK = 10;

type Ctx = Pick<Context, 'deal' | 'random'>;
type Pack = readonly DrawableWord[];
type Choice = Pick<Settings, 'theme' | 'difficulty' | 'customOnly'>;

/** A word, by its English name, and who was offered it. */
export const OfferedSchema = v.object({ name: v.string(), seat: SeatIdSchema });
export type Offered = v.InferOutput<typeof OfferedSchema>;

export interface Occasion {
  artist: SeatId;
  /** The artists of the later turns that draw from the same words. */
  later: readonly SeatId[];
  /** No person is there to guess. */
  isForBots: boolean;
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

const withSprites = (pack: Pack): Pack => pack.filter(({ sprite }) => sprite);

const ofTheme = ({ theme }: Choice): Pack =>
  WORDS.filter((word) => theme === 'all' || word.theme === theme);

/**
 * Deals from the first pack that this match has not used up. Words that were only passed over come
 * again before `reserve` is opened, and drawn ones last of all.
 */
function dealWord(
  packs: readonly Pack[],
  reserve: Pack,
  { offered, drawn, englishName }: Occasion,
  ctx: Ctx,
  isPreferred: (word: DrawableWord) => boolean = () => true,
): Word {
  const seen = new Set([...drawn, ...offered.map(({ name }) => name)]);
  const tries: [Pack, Set<string>][] = [
    ...packs.map((pack): [Pack, Set<string>] => [pack, seen]),
    [packs.at(-1)!, new Set(drawn)],
    [reserve, seen],
    [reserve, new Set(drawn)],
  ];
  const isFree = ({ id }: DrawableWord, taken: Set<string>): boolean =>
    !taken.has(englishName(wordWithId(id)));
  const found = tries.find(([pack, taken]) => pack.some((word) => isFree(word, taken)));
  const pool = found?.[0].filter((word) => isFree(word, found[1])) ?? reserve;
  const ids = pool.map(({ id }) => id);
  return wordWithId(ctx.deal(ids, 1, (id) => isPreferred(wordById(id)!))[0]!);
}

/** From easy to hard. Bots know pictures only by their sprites, so those come first against them. */
function builtInWords(count: number, choice: Choice, occasion: Occasion, ctx: Ctx): Word[] {
  const theme = ofTheme(choice);
  const chosen = theme.filter(({ difficulty }) =>
    [difficulty, 'mixed'].includes(choice.difficulty),
  );
  const known = occasion.isForBots ? withSprites(chosen) : [];
  const packs = [known.length >= SMALLEST_PACK ? known : [], chosen, theme];
  const levels = ctx.random.shuffled(DIFFICULTIES).slice(0, count);
  const words: Word[] = [];
  for (const level of DIFFICULTIES.filter((one) => levels.includes(one))) {
    const drawn = [...occasion.drawn, ...words.map(occasion.englishName)];
    const isOfLevel = ({ difficulty }: DrawableWord): boolean => difficulty === level;
    words.push(dealWord(packs, WORDS, { ...occasion, drawn }, ctx, isOfLevel));
  }
  return words;
}

/** A mixed offer holds one or two custom words for as long as unseen ones last. */
export function offerWords(
  custom: readonly Word[],
  choice: Choice,
  occasion: Occasion,
  ctx: Ctx,
): Word[] {
  const { random } = ctx;
  if (choice.customOnly && custom.length > 0) return bestOf(custom, CHOICES, occasion, random);
  const own = unseen(custom, random.int(1, CHOICES - 1), occasion, random);
  const drawn = [...occasion.drawn, ...own.map(occasion.englishName)];
  return [...own, ...builtInWords(CHOICES - own.length, choice, { ...occasion, drawn }, ctx)];
}

/** A bot needs no choice, and uses up no more words than it draws. It can draw only sprites. */
export const wordForBot = (choice: Choice, occasion: Occasion, ctx: Ctx): Word[] => [
  dealWord([withSprites(ofTheme(choice))], withSprites(WORDS), occasion, ctx),
];
