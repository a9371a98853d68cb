// A phase in which people write one line each against a timer.
import * as v from 'valibot';
import { refuse, type Refusal, type SettingList } from '../../engine';
import { lengthOf } from '../../text/characters';
import { LANGUAGE_CODES } from '../../text/languages';
import { tidy } from '../../text/tidy';
import type { Move, Progress, Timed } from '../phases';

export const MAX_LINE_LENGTH = 80;
/** How long after the timer a line that is still on its way is accepted. */
const GRACE_MS = 2000;

/** The one language in which a room writes. The app starts it as that of the device that opens the room. */
export const writingSettings = {
  writingLanguage: {
    kind: 'choice',
    default: LANGUAGE_CODES[0]!,
    options: LANGUAGE_CODES,
    carries: true,
  },
} as const satisfies SettingList;

export const WriteActionSchema = v.object({
  type: v.literal('write'),
  /** It may be longer than a line, so that one that is too long gets its own message. */
  text: v.pipe(v.string(), v.maxLength(1000)),
});
type WriteAction = v.InferOutput<typeof WriteActionSchema>;

/** For a mode's `writing.inAction`. */
export const writtenIn = (action: { type: string; text?: string }): string[] =>
  action.text === undefined ? [] : [action.text];

export type WritingRefusal = 'no-words' | 'too-long' | 'not-asked' | 'already-written';

export function faultIn(text: string): 'no-words' | 'too-long' | null {
  if (lengthOf(tidy(text)) > MAX_LINE_LENGTH) return 'too-long';
  return /[\p{L}\p{N}\p{S}]/u.test(text.replace(/\p{DI}/gu, '')) ? null : 'no-words';
}

interface WritingPhase<Now, Action, Ctx, Outcome> {
  deadline(state: Now): number;
  waitsFor(state: Now): Progress;
  on: { write(state: Now, move: Move<Action>, ctx: Ctx): Outcome };
}

/** `take` gets a line that is usable and tidied, from somebody who is asked and has not written. */
export function writingPhase<Now extends Timed, Action extends WriteAction, Ctx, Outcome>(
  waitsFor: (state: Now) => Progress,
  take: (state: Now, move: Move<Action>, ctx: Ctx) => Outcome,
): WritingPhase<Now, Action, Ctx, Outcome | Refusal<WritingRefusal>> {
  function write(state: Now, move: Move<Action>, ctx: Ctx): Outcome | Refusal<WritingRefusal> {
    const { seat, action } = move;
    const { asked, done } = waitsFor(state);
    if (!asked.includes(seat)) return refuse('not-asked');
    if (done.includes(seat)) return refuse('already-written');
    const fault = faultIn(action.text);
    if (fault) return refuse(fault);
    return take(state, { ...move, action: { ...action, text: tidy(action.text) } }, ctx);
  }
  return { deadline: ({ endsAt }) => endsAt + GRACE_MS, waitsFor, on: { write } };
}
