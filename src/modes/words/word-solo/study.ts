// Study takes each word from its flashcard to a choice to typing, and ends when all are known.
import * as v from 'valibot';
import { refuse } from '../../../engine';
import { isSpelledOut } from '../../../words/decks/entry';
import { KNOWN, strengthAfter } from '../../../words/strength';
import type { Content, Ctx } from '../shared/model/content';
import { flashcardKind } from '../shared/model/settings';
import { Count, type Game, type QuestionStatus, type WordEvent } from '../shared/model/state';
import { enter, PATIENCE_MS, setQuestion } from '../shared/steps/questions';

/** This many other words come between two steps of a word, so that it must be remembered. */
const GAP = 3;
/** After this many misses a word waits for the next round, so that every round ends. */
const MAX_MISSES = 3;

const STEPS = ['flashcard', 'pick', 'type'] as const;
type Step = (typeof STEPS)[number];

export const StudySchema = v.object({
  /** The first is on screen, or comes next. */
  queue: v.array(
    v.object({ word: Count, step: v.picklist(STEPS), strength: Count, misses: Count }),
  ),
  learned: Count,
});
export type Study = v.InferOutput<typeof StudySchema>;
type Run = Game<{ study: Study }>;

const stepAt = (strength: number | null): Step =>
  strength === null ? 'flashcard' : strength === 0 ? 'pick' : 'type';

export const startStudy = ({ askable, practice }: Content): Study => ({
  queue: askable.map(({ index }, place) => {
    const strength = practice?.[place]?.strength ?? null;
    return { word: index, step: stepAt(strength), strength: strength ?? 0, misses: 0 };
  }),
  learned: 0,
});

export function progressOf({ queue }: Study, words: number): number {
  const stepsLeft = queue.reduce((sum, { step }) => sum + STEPS.length - STEPS.indexOf(step), 0);
  return 1 - stepsLeft / (STEPS.length * words);
}

export function askInStudy(run: Run, ctx: Ctx): void {
  const { word, step } = run.own.study.queue[0]!;
  const typed = step === 'type' && run.settings.answers !== 'pick';
  const kind = flashcardKind(run.settings);
  if (step !== 'flashcard') setQuestion(run, word, ctx, { typed });
  else Object.assign(run, { question: { ...(kind && { kind }), word, choices: [] }, answers: [] });
  enter(run, step === 'flashcard' ? 'flashcard' : 'question', PATIENCE_MS, ctx);
}

/** Someone who knew a flashcard's word goes straight to typing it. Saying so earns nothing. */
export function playFlashcard(run: Run, event: WordEvent, ctx: Ctx): QuestionStatus {
  if (event.type !== 'action') return 'open';
  if (event.action.type !== 'seen') return refuse('malformed');
  const { queue } = run.own.study;
  const task = queue.shift()!;
  queue.splice(GAP, 0, { ...task, step: event.action.knew ? 'type' : 'pick' });
  askInStudy(run, ctx);
  return 'open';
}

export function scoreStudy(run: Run, right: boolean, isSecondTry: boolean): void {
  const { study } = run.own;
  const task = study.queue.shift()!;
  const strength = strengthAfter(task.strength, {
    right,
    isSecondTry,
    typed: isSpelledOut(run.question!),
  });
  const misses = task.misses + Number(!right || isSecondTry);
  if (strength === KNOWN) study.learned++;
  else if (misses < MAX_MISSES)
    study.queue.splice(GAP, 0, { ...task, step: stepAt(strength), strength, misses });
}
