import type { BotContext, BotLevel, BotMove } from '../../engine';
import { fromCells, MIN_PAINTED, portray, SIDE, strokesOf, toCells } from '../../pixels';
import type { Stroke } from '../../pixels';
import { resized } from '../../pixels/paint';
import { wordingIn, wordingsIn } from '../../pixels/phrasebook';
import { WORDS } from '../../pixels/words';
import { fits, HINT_TIMES } from './hints';
import type { Action } from './state';
import type { View, ViewOf } from './view';
import type { Content } from './words';

export interface Memory {
  /** The phase and turn that the rest belongs to. */
  moment: string;
  strokes: Stroke[];
  tried: string[];
}

type Ctx = BotContext<Content>;
type Move = BotMove<Action, Memory>;

interface Eye {
  pauseMs: number;
  /** Painted cells needed before a first guess. */
  patience: number;
  /** How much chance blurs its judgement at the start of a turn. It halves by the end. */
  blur: number;
  /** The chance of counting the word's letters at the end of a turn. It grows from none. */
  care: number;
}

const EYES: Record<BotLevel, Eye> = {
  easy: { pauseMs: 10_000, patience: 20, blur: 3, care: 0.25 },
  normal: { pauseMs: 8000, patience: 16, blur: 1.6, care: 0.8 },
  hard: { pauseMs: 5500, patience: 10, blur: 0.7, care: 1.6 },
};
/** The share of the turn that a bot takes for its drawing. */
const DRAWING_SHARE = 0.4;

/** A word that the drawing resembles less than this is not guessed, however well its letters fit. */
const LEAST_LIKENESS = 0.3;
/** A bot counts letters only for a drawing of this many cells. A bar or a dot could be anything. */
const TELLING_CELLS = 14;

const PICTURED = WORDS.flatMap(({ id, theme, sprite }) =>
  sprite ? { id, theme, picture: sprite.picture, cells: toCells(sprite.picture) } : [],
);

/** From 0 to 1: the outline and the colours, as drawn or mirrored. */
function likeness(canvas: readonly number[], sprite: readonly number[]): number {
  const facing = (flip: number): number => {
    let agreed = 0;
    let weight = 0;
    canvas.forEach((colour, cell) => {
      const expected = sprite[cell ^ flip]!;
      // A cell that is still empty may yet be painted, so it counts little against a word.
      weight += colour ? 3 : expected ? 0.75 : 0;
      if (colour) agreed += +(expected > 0) + +(expected === colour) + +sprite.includes(colour);
    });
    return agreed / weight;
  };
  return Math.max(facing(0), facing(SIDE - 1));
}

const progressOf = ({ startsAt, endsAt }: View, { now }: Ctx): number =>
  (now - startsAt) / (endsAt - startsAt);

/** The canvas at the size of the sprites. */
const glanceAt = ({ canvas }: ViewOf<'guessing'>): number[] =>
  toCells(resized(fromCells(canvas), SIDE));

/** Always a library word: the room's own are secrets, and a bot has never seen them drawn. */
function bestGuess(view: ViewOf<'guessing'>, tried: string[], ctx: Ctx): string | undefined {
  const { random } = ctx;
  const canvas = glanceAt(view);
  const progress = progressOf(view, ctx);
  const blur = EYES[ctx.level].blur * (1 - progress / 2);
  const careful =
    canvas.filter(Boolean).length >= TELLING_CELLS &&
    random.chance(EYES[ctx.level].care * progress);
  const book = ctx.content.phrasebook;
  const taken = [...tried, ...view.misses.map(({ text }) => text && wordingIn(book, text, 'en'))];
  // An own word that has one name for all languages may be in any of them.
  const isOneName = Object.values(view.masks).every((mask) => mask.join() === view.masks.en.join());
  const fitsBlanks = (names: string[]): boolean =>
    (isOneName ? names : names.slice(0, 1)).some((name) => fits(name, view.masks.en));
  const [best] = PICTURED.filter(({ theme }) => !careful || !view.theme || theme === view.theme)
    .map(({ id, cells }) => ({ names: wordingsIn(book, { id }), looks: likeness(canvas, cells) }))
    .filter(({ looks }) => looks >= LEAST_LIKENESS)
    .filter(({ names }) => !taken.includes(names[0]!) && (!careful || fitsBlanks(names)))
    .map(({ names, looks }) => ({ english: names[0], belief: looks + random.next() * blur }))
    .sort((a, b) => b.belief - a.belief);
  if (best || !careful || progress < HINT_TIMES[1]!) return best?.english;
  // No sprite fits, so it puzzles over the theme and the letters, as anybody can.
  const fitting = WORDS.filter(({ theme, sprite }) => theme === view.theme && !sprite)
    .map(({ id }) => wordingIn(book, { id }, 'en'))
    .filter((name) => !taken.includes(name) && fits(name, view.masks.en));
  return random.shuffled(fitting)[0];
}

/** Shorter in a short turn, which would otherwise end before the first guess. */
const pause = ({ startsAt, endsAt }: View, { level, random }: Ctx): number =>
  Math.min(EYES[level].pauseMs, (endsAt - startsAt) / 4) * (0.7 + random.next() * 0.6);

function guess(view: ViewOf<'guessing'>, memory: Memory, ctx: Ctx): Move {
  if (view.word) return {};
  const painted = glanceAt(view).filter(Boolean).length;
  const isLate = progressOf(view, ctx) > 0.5;
  if (painted < (isLate ? MIN_PAINTED : EYES[ctx.level].patience)) return { againInMs: 1500 };
  const text = bestGuess(view, memory.tried, ctx);
  if (text === undefined) return { againInMs: pause(view, ctx) };
  return {
    action: { type: 'guess', text },
    memory: { ...memory, tried: [...memory.tried, text] },
    againInMs: pause(view, ctx),
  };
}

function planStrokes({ word, canvas }: ViewOf<'guessing'>, ctx: Ctx): Stroke[] {
  const { content, level, random } = ctx;
  const english = word && wordingIn(content.phrasebook, word, 'en');
  const sprite = PICTURED.find(({ id }) => wordingIn(content.phrasebook, { id }, 'en') === english);
  return sprite ? strokesOf(portray(sprite.picture, level, random, Math.sqrt(canvas.length))) : [];
}

function draw(view: ViewOf<'guessing'>, memory: Memory, { now }: Ctx): Move {
  const [stroke, ...strokes] = memory.strokes;
  if (!stroke) return {};
  const doneAt = view.startsAt + (view.endsAt - view.startsAt) * DRAWING_SHARE;
  return {
    action: { type: 'paint', cells: stroke.cells.map((cell) => [cell, stroke.colour]) },
    memory: { ...memory, strokes },
    againInMs: Math.min(1200, (doneAt - now) / (strokes.length + 1)),
  };
}

export function bot(view: View, memory: Memory | null, ctx: Ctx): Move {
  if (view.phase !== 'choosing' && view.phase !== 'guessing') return {};
  const { random } = ctx;
  const isArtist = view.artist === ctx.seat;
  const moment = `${view.phase}:${view.turn}`;

  if (memory?.moment !== moment) {
    const strokes = view.phase === 'guessing' ? planStrokes(view, ctx) : [];
    const againInMs = isArtist ? random.int(700, 1800) : pause(view, ctx);
    return { memory: { moment, strokes, tried: [] }, againInMs };
  }
  if (view.phase === 'guessing') return (isArtist ? draw : guess)(view, memory, ctx);
  return isArtist
    ? { action: { type: 'choose', index: random.int(0, view.offer.length - 1) } }
    : {};
}
