// A bot draws a sprite's outline: that of the word, or else that of what the picture looks like.
import type { BotContext, BotLevel, SeatId } from '../../engine';
import { bestBy } from '../../kit/bots/looking';
import { paced } from '../../kit/bots/pacing';
import { fitOf, SHAPES, trace } from '../../kit/bots/tracing';
import { cellsIn } from '../../kit/turns';
import { wordingIn, type PhraseContent } from '../../pixels/phrasebook';
import type { Action } from './state';
import type { View } from './view';

/** How far chance moves its idea of the word, and its suspicion. */
const WHIM: Record<BotLevel, number> = { easy: 0.9, normal: 0.6, hard: 0.35 };
/** People do not know the sprites, so they get the benefit of this much doubt. */
const LENIENCY = 0.33;

export const bot = paced((view: View, ctx: BotContext<PhraseContent>): Action[] => {
  const whim = (): number => ctx.random.next() * WHIM[ctx.level];
  // A stand-in for a person may meet a word, or a whole category, that has no sprites.
  const related = SHAPES.filter(({ theme }) => theme === view.theme);
  const shapes = related.length > 0 ? related : SHAPES;
  const known = shapes.filter(({ id }) => 'secret' in view && id === view.secret?.trim());
  const theirs = cellsIn(view.strokes.filter(({ seat }) => seat !== ctx.seat));
  const shape =
    bestBy(known, (one) => fitOf(cellsIn(view.strokes), one)) ??
    bestBy(shapes, (one) => fitOf(theirs, one) + 2 * whim())!;

  if (view.phase === 'briefing') return [{ type: 'ready' }];
  if (view.phase === 'drawing') return trace(shape, view, ctx);
  if (view.phase !== 'voting')
    return [{ type: 'write', text: wordingIn(ctx.content.phrasebook, shape, 'en') }];

  // How much better a player's oddest line suits another word.
  const doubt = (cells: number[]): number =>
    Math.max(...shapes.map((other) => fitOf(cells, other))) - fitOf(cells, shape);
  const suspicion = (one: SeatId): number =>
    Math.max(...view.strokes.map(({ seat, cells }) => (seat === one ? doubt(cells) : 0))) +
    (view.bots.includes(one) ? whim() : whim() - LENIENCY);
  const others = view.candidates.filter((seat) => seat !== ctx.seat);
  return [{ type: 'vote', entry: bestBy(others, suspicion)! }];
});
