// Plays matches with the modes' bots, slowed down to the pace that we assume of people.
import { Match, Random, withDefaults } from '../../src/engine';

/** The least and the greatest share of a phase's timer that someone takes over an action. */
const SHARES = {
  submit: [0.35, 0.95],
  write: [0.25, 0.85],
  stock: [0.25, 0.85],
  borrow: [0.25, 0.85],
  /** Only the stroke that ends a turn. */
  paint: [0.3, 0.8],
  ready: [0.2, 0.6],
  vote: [0.15, 0.6],
  choose: [0.2, 0.7],
};
/** Added to each move in a duel of wits, whose timers are only a limit. */
const PONDERING_MS = [500, 2500];

/** When a person would make the move that the bot makes now. Other bots keep a person's pace already. */
function readyAt(card, action, view, { now, random }) {
  if (card.group === 'duel') return now + random.int(...PONDERING_MS);
  const share = card.group === 'pixel' && SHARES[action.type];
  if (!share || (action.type === 'paint' && !action.isDone)) return now;
  const [least, most] = share;
  return view.startsAt + (least + random.next() * (most - least)) * (view.endsAt - view.startsAt);
}

/** The seconds that a match takes on a party night. */
export async function playAtHumanPace(card, mode, people, seed) {
  const settings = withDefaults(mode.settings, mode.partySettings);
  const content = await mode.content?.load(settings, null);
  const held = new Map();
  const paced = {
    ...mode,
    bot(view, memory, ctx) {
      const waiting = held.get(ctx.seat);
      const isWaiting = waiting?.key === match.key;
      const move = isWaiting ? waiting.move : mode.bot(view, memory, ctx);
      const at = isWaiting ? waiting.at : move.action && readyAt(card, move.action, view, ctx);
      held.delete(ctx.seat);
      if (!(at > ctx.now)) return move;
      held.set(ctx.seat, { key: match.key, move, at: Math.ceil(at) });
      return { againInMs: Math.ceil(at) - ctx.now };
    },
  };
  const length = Math.max(people, mode.seating?.fillTo?.(settings) ?? 0);
  const seats = Array.from({ length }, (_, id) => ({ id, bot: 'normal' }));
  const match = Match.start(paced, { seats, seed: Random.from(seed).save(), settings, content });
  match.onFault = (error) => {
    throw error;
  };
  while (!match.isOver) match.advance(match.nextAt());
  return match.now / 1000;
}

export async function meanSeconds(card, mode, people, matches, series) {
  let sum = 0;
  for (let at = 0; at < matches; at++)
    sum += await playAtHumanPace(card, mode, people, `${series} ${at}`);
  return sum / matches;
}
