// A bot draws a sprite's outline: that of the word, or else that of what the picture looks like.
import { Random, type BotContext, type BotLevel, type BotMove, type SeatId } from '../../engine';
import { bestBy } from '../../kit/bots/looking';
import { columnOf, mirrorOf, neighboursOf, rowOf } from '../../pixels/paint';
import { wordingIn, type PhraseContent } from '../../pixels/phrasebook';
import { LARGE_SIDE as SIDE, toCells } from '../../pixels/picture';
import { areaOf, enlarged } from '../../pixels/sketch';
import { WORDS } from '../../pixels/words';
import { BLANK, inkFor, type Action } from './state';
import type { View, ViewOf } from './view';

/** What it will do in this phase, one action after another. */
export interface Memory {
  startsAt: number;
  plan: Action[];
}
type Ctx = BotContext<PhraseContent>;

/** How far chance moves its hand, its idea of the word, and its suspicion. */
const WHIMS: Record<BotLevel, { hand: number; eye: number; vote: number }> = {
  easy: { hand: 4, eye: 0.9, vote: 1.1 },
  normal: { hand: 3, eye: 0.6, vote: 0.7 },
  hard: { hand: 2, eye: 0.35, vote: 0.4 },
};
const CELL_MS = 200;
const CELLS = Array.from(BLANK, (_, cell) => cell);

/** How well each cell suits a sprite: best on its outline or that of a detail, and not at all outside. */
function fitsOf(sprite: string): number[] {
  const cells = toCells(enlarged(sprite, SIDE));
  return cells.map((colour, cell) => {
    const around = neighboursOf(cell, SIDE).map((next) => cells[next]!);
    const isEdge =
      around.length < 4 ||
      around.some((other) => !other || areaOf(other, cells) > 3 * areaOf(colour, cells));
    return colour ? (isEdge ? 1 : 0.4) : 0;
  });
}

const SHAPES = WORDS.flatMap(({ id, theme, sprite }) => {
  const fits = sprite && fitsOf(sprite.picture);
  return fits
    ? [fits, CELLS.map((cell) => fits[mirrorOf(cell, SIDE)]!)].map((fits) => ({ id, theme, fits }))
    : [];
});
type Shape = (typeof SHAPES)[number];

const fitOf = (cells: number[], { fits }: Shape): number =>
  cells.reduce((sum, cell) => sum + fits[cell]!, 0) / (cells.length || 1);

const cellsBy = ({ strokes }: View, counts: (seat: SeatId) => boolean): number[] =>
  strokes.flatMap(({ seat, cells }) => (counts(seat) ? cells : []));

/** Without a bot at the table, a category may have no sprites. A stand-in then makes do with any. */
function shapesIn({ theme }: View): Shape[] {
  const shapes = SHAPES.filter((shape) => shape.theme === theme);
  return shapes.length > 0 ? shapes : SHAPES;
}

function shapeInMind(view: View, { seat: me, level, random }: Ctx): Shape {
  const known = SHAPES.filter(({ id }) => 'secret' in view && id === view.secret?.trim());
  if (known.length > 0)
    return bestBy(known, (shape) =>
      fitOf(
        cellsBy(view, () => true),
        shape,
      ),
    )!;
  const seen = cellsBy(view, (seat) => seat !== me);
  return bestBy(shapesIn(view), (shape) => fitOf(seen, shape) + random.next() * WHIMS[level].eye)!;
}

const distance = (a: number, b: number): number =>
  Math.hypot(columnOf(a, SIDE) - columnOf(b, SIDE), rowOf(a, SIDE) - rowOf(b, SIDE));

/** A line along the outline, always with all its ink. */
function stroke(view: View, ctx: Ctx): Action[] {
  const { fits } = shapeInMind(view, ctx);
  const taken = cellsBy(view, () => true);
  const cells: number[] = [];
  while (cells.length < inkFor(view.cast)) {
    const free = CELLS.filter((cell) => !taken.includes(cell) && !cells.includes(cell));
    const appeal = (cell: number): number =>
      6 * fits[cell]! -
      2 * distance(cell, cells.at(-1) ?? cell) +
      ctx.random.next() * WHIMS[ctx.level].hand;
    cells.push(bestBy(free, appeal)!);
  }
  return cells.map((_, at) => ({
    type: 'paint',
    cells: cells.slice(0, at + 1),
    isDone: at + 1 === cells.length,
  }));
}

/** People do not know the sprite, so missing it counts less than drawing another word well. */
function suspect(view: ViewOf<'voting'>, ctx: Ctx): SeatId {
  const shape = shapeInMind(view, ctx);
  const suspicion = (suspect: SeatId): number => {
    const strokes = view.strokes.filter(({ seat }) => seat === suspect);
    const doubts = strokes.map(
      ({ cells }) =>
        Math.max(...shapesIn(view).map((other) => fitOf(cells, other))) - fitOf(cells, shape),
    );
    return Math.max(0, ...doubts) + ctx.random.next() * WHIMS[ctx.level].vote;
  };
  return bestBy(
    view.suspects.filter((seat) => seat !== ctx.seat),
    suspicion,
  )!;
}

function planFor(view: View, ctx: Ctx): Action[] {
  if (view.phase === 'drawing') return stroke(view, ctx);
  if (view.phase === 'voting') return [{ type: 'vote', entry: suspect(view, ctx) }];
  if (view.phase !== 'guessing') return [{ type: 'ready' }];
  const { id } = shapeInMind(view, ctx);
  return [{ type: 'write', text: wordingIn(ctx.content.phrasebook, { id }, 'en') }];
}

export function bot(view: View, memory: Memory | null, ctx: Ctx): BotMove<Action, Memory> {
  const { startsAt, asked, done } = view;
  if (!asked.includes(ctx.seat) || done.includes(ctx.seat)) return {};
  if (memory?.startsAt !== startsAt) {
    // Its pace comes from what everyone knows, so it cannot depend on its role.
    const pace = Random.from(`${ctx.seat}:${startsAt}`);
    const againInMs = view.phase === 'drawing' ? pace.int(600, 1400) : pace.int(1500, 4000);
    return { memory: { startsAt, plan: planFor(view, ctx) }, againInMs };
  }
  const [action, ...plan] = memory.plan;
  return action ? { action, memory: { startsAt, plan }, againInMs: CELL_MS } : {};
}
