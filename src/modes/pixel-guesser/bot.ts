import type { BotContext, BotLevel, BotMove } from '../../engine';
import { MIN_PAINTED, SIDE, sketch, SPRITES, strokesOf, toCells } from '../../pixels';
import type { Stroke } from '../../pixels';
import { fits } from './hints';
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
  /** How much chance blurs its judgement. */
  blur: number;
  /** The chance of counting the word's letters before a guess. */
  care: number;
}

const EYES: Record<BotLevel, Eye> = {
  easy: { pauseMs: 9000, patience: 16, blur: 0.9, care: 0.35 },
  normal: { pauseMs: 6500, patience: 10, blur: 0.6, care: 0.6 },
  hard: { pauseMs: 4500, patience: MIN_PAINTED, blur: 0.2, care: 1 },
};
/** The share of the turn that a bot takes for its drawing. */
const DRAWING_SHARE = 0.4;

const SPRITE_CELLS = SPRITES.map(({ picture }) => toCells(picture));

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

function bestGuess(view: ViewOf<'guessing'>, tried: string[], ctx: Ctx): string | undefined {
  const { random, content } = ctx;
  const { blur, care } = EYES[ctx.level];
  const careful = random.chance(care);
  const taken = [...tried, ...view.misses.map(({ text }) => text)];
  // Of a custom word a bot knows only the letters, so it is as likely as a poor likeness.
  const known = [
    ...SPRITES.map(({ name }, index) => ({
      name,
      looks: likeness(view.canvas, SPRITE_CELLS[index]!),
    })),
    ...(careful ? content.custom : []).map(({ name }) => ({ name, looks: 0.2 })),
  ];
  const [best] = known
    .filter(({ name }) => !taken.includes(name.en) && (!careful || fits(name.en, view.masks.en)))
    .map(({ name, looks }) => ({ name, belief: looks + random.next() * blur }))
    .sort((a, b) => b.belief - a.belief);
  return best?.name.en;
}

const pause = ({ level, random }: Ctx): number => EYES[level].pauseMs * (0.7 + random.next() * 0.6);

function guess(view: ViewOf<'guessing'>, memory: Memory, ctx: Ctx): Move {
  if (view.word) return {};
  const painted = view.canvas.filter(Boolean).length;
  const isLate = ctx.now > (view.startedAt + view.endsAt) / 2;
  if (painted < (isLate ? MIN_PAINTED : EYES[ctx.level].patience)) return { againInMs: 1500 };
  const text = bestGuess(view, memory.tried, ctx);
  if (text === undefined) return { againInMs: pause(ctx) };
  return {
    action: { type: 'guess', text },
    memory: { ...memory, tried: [...memory.tried, text] },
    againInMs: pause(ctx),
  };
}

function draw(view: ViewOf<'guessing'>, memory: Memory, { now }: Ctx): Move {
  const [stroke, ...strokes] = memory.strokes;
  if (!stroke) return {};
  const doneAt = view.startedAt + (view.endsAt - view.startedAt) * DRAWING_SHARE;
  return {
    action: { type: 'paint', cells: stroke.cells.map((cell) => [cell, stroke.colour]) },
    memory: { ...memory, strokes },
    againInMs: Math.min(1200, (doneAt - now) / (strokes.length + 1)),
  };
}

export function bot(view: View, memory: Memory | null, ctx: Ctx): Move {
  if (view.phase !== 'choosing' && view.phase !== 'guessing') return {};
  const { random, level } = ctx;
  const isArtist = view.artist === ctx.seat;
  const moment = `${view.phase}:${view.turn}`;

  if (memory?.moment !== moment) {
    const word = view.phase === 'guessing' ? view.word : null;
    const sprite = SPRITES.find(({ name }) => name.en === word?.en);
    const strokes = sprite ? strokesOf(sketch(sprite.picture, level, random)) : [];
    const againInMs = isArtist ? random.int(700, 1800) : pause(ctx);
    return { memory: { moment, strokes, tried: [] }, againInMs };
  }
  if (view.phase === 'guessing') return (isArtist ? draw : guess)(view, memory, ctx);
  return isArtist
    ? { action: { type: 'choose', index: random.int(0, view.offer.length - 1) } }
    : {};
}
