import type { SeatId } from '../../engine';
import { ownPrompts } from '../../kit/prompts';
import type { Settings } from './settings';
import type { Ctx, Prompt } from './state';
import { levelled } from './wording';

const MOST_PLAYERS_FOR_TWO_ROUNDS = 5;

/** Own prompts first, each to somebody other than its author where that can be done. */
export function deal(settings: Settings, artists: SeatId[], ctx: Ctx): Prompt[][] {
  const automatic = artists.length > MOST_PLAYERS_FOR_TWO_ROUNDS ? 1 : 2;
  const rounds = settings.rounds === 'auto' ? automatic : Number(settings.rounds);
  const deck = [
    ...ownPrompts(settings, ctx)
      .filter(({ text }) => levelled(text, ctx.content.phrasebook) !== '')
      .map(({ text, author }) => ({ text: { text }, author, isOwn: true })),
    ...ctx.random
      .shuffled(ctx.content.scenes)
      .map(({ text }) => ({ text, author: null, isOwn: false })),
  ];
  return Array.from({ length: rounds }, () => {
    const hand = deck.splice(0, artists.length);
    const order = ctx.random.shuffled(artists);
    hand.forEach(({ author }, at) => {
      if (author !== order[at]) return;
      const other = hand.findIndex((prompt) => prompt.author !== author);
      if (other >= 0) [order[at], order[other]] = [order[other]!, order[at]!];
    });
    return hand.map((prompt, at) => ({ ...prompt, artist: order[at]! }));
  });
}
