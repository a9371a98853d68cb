import type { BotContext, BotMove } from '../../engine';
import { wordingIn, type Phrasebook } from '../../pixels/phrasebook';
import { sideOf } from '../../pixels/picture';
import { MIN_DRAW_MS } from '../../pixels/submission';
import { drawLine, redraw } from '../../kit/bots/drawing';
import { describe } from '../../kit/bots/looking';
import type { SceneContent } from '../../kit/prompts/built-in';
import { isPicture, LEAD_IN_MS, type Action, type Work } from './state';
import type { View, ViewOf } from './view';

/** The turn that the bot has begun to think about, or the step that it has judged. */
export type Memory = string;
type Ctx = BotContext<SceneContent>;
type Move = BotMove<Action, Memory>;

/** The chance of a heart: for colours in a picture, and for words in a line. */
function appeal(work: Work, book: Phrasebook): number {
  const effort = isPicture(work)
    ? new Set(work).size
    : wordingIn(book, work, 'en').split(' ').length / 2;
  return Math.min(0.5, 0.1 + 0.06 * effort);
}

function watch(view: ViewOf<'reveal'>, memory: Memory | null, ctx: Ctx): Move {
  const { content, now, random, seat } = ctx;
  const step = view.steps.length - 1;
  const { work, seat: author } = view.steps[step]!;
  const moment = `${view.chain}:${step}`;
  const againInMs = random.int(1500, 2500);
  if (memory === moment || now < view.startsAt + 2 * LEAD_IN_MS) return { againInMs };
  const likes =
    work !== null &&
    author !== null &&
    author !== seat &&
    random.chance(appeal(work, content.phrasebook));
  const action = { type: 'heart', chain: view.chain, step } as const;
  return { memory: moment, againInMs, ...(likes && { action }) };
}

export function bot(view: View, memory: Memory | null, ctx: Ctx): Move {
  const { random } = ctx;
  if (view.phase === 'countdown' || view.phase === 'results') return {};
  if (view.phase === 'reveal') return watch(view, memory, ctx);
  if (view.done.includes(ctx.seat)) return {};
  if (memory !== `${view.turn}`) {
    const againInMs =
      MIN_DRAW_MS + random.int(0, Math.min(6000, (view.endsAt - view.startsAt) / 4));
    return { memory: `${view.turn}`, againInMs };
  }

  const { given, language } = view;
  if (view.phase === 'drawing') {
    const side = sideOf(view.drawing.mine!.picture);
    const picture = isPicture(given)
      ? redraw(given, side, ctx)
      : drawLine(given!, language, side, ctx);
    return { action: { type: 'submit', picture } };
  }
  // A line that it must retell is pictured first, which garbles it about as much as a drawing does.
  const seen = given === null || isPicture(given) ? given : drawLine(given, language, 8, ctx);
  const line = view.suggestions[0] ?? describe(seen, ctx);
  return { action: { type: 'write', text: wordingIn(ctx.content.phrasebook, line, language) } };
}
