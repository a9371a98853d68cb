import type { BotContext, BotMove, Phrase } from '../../engine';
import { sideOf, SPRITES, type Prompt } from '../../pixels';
import type { PhraseContent } from '../../pixels/phrasebook';
import { drawFromMemory, type CopyMemory } from '../../kit/bots/copying';
import { illustrate } from './artist/illustrate';
import { readPrompt } from './artist/reading';
import { tasteFor } from './artist/taste';
import type { Action } from './state';
import type { View, ViewOf } from './view';

export interface Memory {
  /** The prompt, phase and round that the bot has begun to think about. */
  moment: string;
  plan: CopyMemory | null;
}

type Ctx = BotContext<PhraseContent>;

/** How far chance can lift a picture, on the scale of a bot's taste. */
const WHIM = { easy: 0.5, normal: 0.35, hard: 0.25 };

/** Null if the bot knows nothing that the prompt is about. */
function understood(prompt: Phrase, { content }: Ctx): Prompt | null {
  const { subject, ...rest } = readPrompt(prompt, content.phrasebook);
  return subject === null ? null : { ...rest, subject };
}

/** For a subject that it does not know, a bot draws the rest of the prompt with one that it does. */
function planDrawing({ prompt, drawing }: ViewOf<'drawing'>, ctx: Ctx): CopyMemory {
  const { random } = ctx;
  const read = readPrompt(prompt, ctx.content.phrasebook);
  const subject = read.subject ?? random.pick(SPRITES).id;
  const picture = illustrate({ ...read, subject }, sideOf(drawing.mine!.picture), ctx);
  return { picture, pace: 0.15 + random.next() * 0.25 };
}

let judged:
  { key: string; taste(picture: string): number; ratings: Map<string, number> } | undefined;

/** All bots rate a picture alike, and a room may have 99, so the latest prompt's ratings are kept. */
function ratingOf(picture: string, prompt: Prompt | null): number {
  const key = JSON.stringify(prompt);
  if (judged?.key !== key) judged = { key, taste: tasteFor(prompt), ratings: new Map() };
  const { taste, ratings } = judged;
  if (!ratings.has(picture)) ratings.set(picture, taste(picture));
  return ratings.get(picture)!;
}

function favourite(view: ViewOf<'voting' | 'finale'>, ctx: Ctx): number {
  const { level, random } = ctx;
  const prompt = understood(view.prompt, ctx);
  const [best] = view.exhibits
    .filter(({ id }) => id !== view.own)
    .map(({ id, picture }) => ({
      id,
      liking: picture === null ? -1 : ratingOf(picture, prompt) + random.next() * WHIM[level],
    }))
    .sort((a, b) => b.liking - a.liking);
  return best!.id;
}

export function bot(view: View, memory: Memory | null, ctx: Ctx): BotMove<Action, Memory> {
  if (view.phase !== 'drawing' && view.phase !== 'voting' && view.phase !== 'finale') return {};
  const moment = `${view.heat} ${view.phase} ${view.phase === 'voting' ? view.round : 0}`;
  if (memory?.moment !== moment) {
    const plan = view.phase === 'drawing' ? planDrawing(view, ctx) : null;
    return { memory: { moment, plan }, againInMs: ctx.random.int(600, 2400) };
  }
  if (view.phase === 'drawing') return drawFromMemory(view.drawing, memory.plan, ctx.now);
  if (!view.mayVote || view.choice !== null) return {};
  return { action: { type: 'vote', entry: favourite(view, ctx) } };
}
