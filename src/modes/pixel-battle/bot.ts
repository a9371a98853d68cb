import type { BotContext, BotMove } from '../../engine';
import {
  CELLS,
  fromCells,
  MIN_DRAW_MS,
  paintedCount,
  PREFIXES,
  SIDE,
  portray,
  SPRITES,
  toCells,
  type Picture,
  type Prompt,
} from '../../pixels';
import type { Action } from './state';
import type { View } from './view';

/** The phase and round that the bot has begun to think about. */
export type Memory = string;

const SCENERY_COLOURS = [1, 2, 10, 11, 12, 13, 14];
const WHIM = { easy: 3, normal: 1.5, hard: 0.8 };

const promptColour = ({ prefix }: Prompt): number | undefined =>
  prefix === null ? undefined : PREFIXES[prefix]!.colour;

function mainColour(cells: readonly number[]): number {
  const area = (colour: number): number => cells.filter((other) => other === colour).length;
  return cells
    .filter(Boolean)
    .reduce((best, colour) => (area(colour) > area(best) ? colour : best));
}

/** The subject in the prompt's colour, turned and set in a scene so that no two bots draw alike. */
function imagine(prompt: Prompt, { level, random }: BotContext): Picture {
  const sprite = toCells(portray(SPRITES[prompt.subject]!.picture, level, random));
  const main = mainColour(sprite);
  const tint = promptColour(prompt) ?? (random.chance(0.3) ? random.int(4, 15) : main);
  const scenery = random.pick([
    ...SCENERY_COLOURS.filter((colour) => colour !== tint && !sprite.includes(colour)),
    0,
  ]);
  const horizon = random.pick([0, CELLS - 2 * SIDE, CELLS]);
  const flip = random.chance(0.5) ? SIDE - 1 : 0;
  return fromCells(
    sprite.map((_, cell) => {
      const colour = sprite[cell ^ flip]!;
      if (colour === 0) return cell >= horizon ? scenery : 0;
      // The two colours change places, so that no detail is lost in the tint.
      return colour === main ? tint : colour === tint ? main : colour;
    }),
  );
}

/** Effort and fitting colours. Likeness to the library would make bots vote only for bots. */
function appeal(picture: Picture | null, prompt: Prompt): number {
  if (picture === null) return -10;
  const colours = new Set(toCells(picture).filter(Boolean));
  const fitting = promptColour(prompt) ?? mainColour(toCells(SPRITES[prompt.subject]!.picture));
  const effort = Math.min(paintedCount(picture), 24) / 24 + Math.min(colours.size, 3) / 3;
  return effort + (colours.has(fitting) ? 0.5 : 0);
}

export function bot(view: View, memory: Memory | null, ctx: BotContext): BotMove<Action, Memory> {
  const { random, level } = ctx;
  if (view.phase === 'countdown' || view.phase === 'results') return {};

  const moment = view.phase === 'voting' ? `voting:${view.round}` : view.phase;
  if (memory !== moment) {
    const againInMs =
      view.phase === 'drawing'
        ? MIN_DRAW_MS + random.int(0, Math.min(8000, view.durationMs / 4))
        : random.int(600, 2400);
    return { memory: moment, againInMs };
  }

  if (view.phase === 'drawing') {
    const picture = imagine(view.prompt, ctx);
    return { action: { type: 'submit', picture } };
  }
  if (!view.mayVote) return {};
  const [best] = view.exhibits
    .filter(({ id }) => view.phase === 'voting' || id !== view.own)
    .map(({ id, picture }) => ({
      id,
      liking: appeal(picture, view.prompt) + random.next() * WHIM[level],
    }))
    .sort((a, b) => b.liking - a.liking);
  return { action: { type: 'vote', entry: best!.id } };
}
