import type { BotContext, BotMove } from '../../engine';
import { wordsOf } from '../../text/fold';
import type { Content } from './content';
import type { Action } from './state';
import type { View } from './view';

/** When the phase began that the bot is thinking about. */
export type Memory = number;

/** A bot gets no jokes. It likes a line of a few different words, and for the rest it has whims. */
const effortIn = (line: string): number => Math.min(3, new Set(wordsOf(line)).size) / 6;

export function bot(
  view: View,
  memory: Memory | null,
  { random }: BotContext<Content>,
): BotMove<Action, Memory> {
  const hasPrompt = view.phase === 'writing' && view.written.length < view.prompts.length;
  const hasVote = view.phase === 'voting' && view.mayVote && view.choice === null;
  if (!hasPrompt && !hasVote) return {};
  const againInMs = random.int(1000, 3000);
  if (memory !== view.startsAt) return { memory: view.startsAt, againInMs };
  if (view.phase === 'writing')
    return { action: { type: 'stock', turn: view.written.length }, againInMs };

  const open = [...view.lines.keys()].filter((id) => view.lines[id] !== null && id !== view.mine);
  const appeal = open.map((id) => effortIn(view.lines[id]!) + random.next());
  const entry = open[appeal.indexOf(Math.max(...appeal))];
  return entry === undefined ? {} : { action: { type: 'vote', entry } };
}
