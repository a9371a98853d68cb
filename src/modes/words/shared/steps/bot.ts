import type { BotContext, BotLevel, BotMove } from '../../../../engine';
import { isTyped } from '../../../../words/decks/entry';
import type { WordLevel } from '../../../../words/word';
import type { Content } from '../model/content';
import type { Action } from '../model/state';
import type { View } from '../model/view';
import { deckShown } from './languages';

export interface Memory {
  /** The word that `knows` is about. */
  number: number;
  knows: boolean;
  /** The phase in which the bot has begun to think. */
  step: number;
}

type Ctx = BotContext<Content>;
export type Move = BotMove<Action, Memory>;
export type Bot<Shown> = (view: View<Shown>, memory: Memory | null, ctx: Ctx) => Move;

/** The share of each level's words that a bot knows. A player's own list counts as A2. */
const KNOWLEDGE: Record<BotLevel, Record<WordLevel, number>> = {
  easy: { A1: 0.55, A2: 0.45, B1: 0.3, B2: 0.2 },
  normal: { A1: 0.8, A2: 0.7, B1: 0.6, B2: 0.45 },
  hard: { A1: 0.96, A2: 0.93, B1: 0.88, B2: 0.8 },
};

const THINKING_MS: Record<BotLevel, [number, number]> = {
  easy: [2500, 5500],
  normal: [1500, 4000],
  hard: [800, 2200],
};

const TYPING_MS = 2500;

export const thinkingMs = ({ random, level }: Ctx): number => random.int(...THINKING_MS[level]);

/** Waits `delayMs` into the phase, but not past its end, and then makes the move. */
export function afterThinking(
  view: View,
  memory: Memory | null,
  ctx: Ctx,
  delayMs: number,
  move: (knows: boolean) => Move,
): Move {
  if (memory?.step === view.step) return move(memory.knows);
  const { number, step, question, endsAt } = view;
  const knows =
    memory?.number === number
      ? memory.knows
      : ctx.random.chance(KNOWLEDGE[ctx.level][question!.level ?? 'A2']);
  return {
    memory: { number, knows, step },
    againInMs: Math.min(delayMs, (endsAt - ctx.now) * 0.9),
  };
}

const lookUp = ({ question }: View, { content }: Ctx): string | undefined =>
  content.tools.lookUp(deckShown(question!, content), question!);

/** The place of the right choice. -1 if this seat cannot read it. */
export const lookUpChoice = (view: View, ctx: Ctx): number =>
  view.question!.choices.indexOf(lookUp(view, ctx) ?? '');

/** Looks a known word up. It guesses at any other among the choices not `ruledOut`, or types nothing. */
export function answer(view: View, memory: Memory | null, ctx: Ctx, ruledOut: number[] = []): Move {
  const question = view.question!;
  const delayMs = thinkingMs(ctx) + (isTyped(question) ? TYPING_MS : 0);
  return afterThinking(view, memory, ctx, delayMs, (knows) => {
    if (isTyped(question))
      return {
        action: {
          type: 'write',
          text: knows ? lookUp(view, ctx)! : '',
        },
      };
    const open = [...question.choices.keys()].filter((choice) => !ruledOut.includes(choice));
    return {
      action: { type: 'answer', choice: knows ? lookUpChoice(view, ctx) : ctx.random.pick(open) },
    };
  });
}

export const isStillIn = ({ players }: View, seat: number | null): boolean =>
  players.some((player) => player.seat === seat && !player.out);

export const answeringBot: Bot<unknown> = (view, memory, ctx) =>
  view.phase === 'question' && isStillIn(view, ctx.seat) ? answer(view, memory, ctx) : {};
