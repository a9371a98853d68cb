import type { BotContext, BotMove } from '../../engine';
import { wordingIn } from '../../pixels/phrasebook';
import { sideOf } from '../../pixels/picture';
import { MIN_DRAW_MS } from '../../pixels/submission';
import { drawLine, spritesNamedIn } from '../../kit/bots/drawing';
import { bestBy, lookAt, WHIM } from '../../kit/bots/looking';
import type { Action, Content } from './state';
import type { View, ViewOf } from './view';

/** When the phase began that the bot is thinking about. */
export type Memory = number;
type Ctx = BotContext<Content>;

/** What a bot makes of a title that names nothing it could recognise. */
const BENEFIT_OF_DOUBT = 0.6;
const LIKING = 0.3;
const AFTER_LIKING_MS = 800;

/** By the things that a title names. Knowing our scenes by heart would find every truth. */
function pick({ titles, picture, language }: ViewOf<'picking'>, ctx: Ctx): number | undefined {
  const { level, random } = ctx;
  const book = ctx.content.phrasebook;
  const impression = picture === null ? null : lookAt(picture);
  const open = [...titles.keys()].filter((id) => titles[id]!.text && !titles[id]!.isMine);
  return bestBy(open, (id) => {
    const title = wordingIn(book, titles[id]!.text!, language);
    const named = spritesNamedIn(title, book, language).map((sprite) => sprite.id);
    const belief = impression && named.length > 0 ? impression(named) : BENEFIT_OF_DOUBT;
    return belief + random.next() * WHIM[level];
  });
}

export function bot(view: View, memory: Memory | null, ctx: Ctx): BotMove<Action, Memory> {
  const { random, seat } = ctx;
  const isAsked =
    view.phase === 'drawing' ||
    ('asked' in view && view.asked.includes(seat) && !view.done.includes(seat));
  if (!isAsked) return {};
  if (memory !== view.startsAt) {
    const againInMs =
      MIN_DRAW_MS + random.int(0, Math.min(5000, (view.endsAt - view.startsAt) / 4));
    return { memory: view.startsAt, againInMs };
  }

  if (view.phase === 'drawing') {
    const picture = drawLine(view.prompt!, view.language, sideOf(view.drawing.mine!.picture), ctx);
    return { action: { type: 'submit', picture } };
  }
  if (view.phase === 'lying') return { action: { type: 'borrow' } };
  const { id, text, isMine } = random.pick(view.titles);
  if (text && !isMine && !view.titles.some(({ isLiked }) => isLiked) && random.chance(LIKING))
    return { action: { type: 'like', entry: id }, againInMs: AFTER_LIKING_MS };
  const title = pick(view, ctx);
  return title === undefined ? {} : { action: { type: 'vote', entry: title } };
}
