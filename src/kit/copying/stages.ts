// The stages that the three CopyCat modes share: a reference is shown, hidden, copied and compared.
// Each mode gives them its own phase names, which are stored and shown in `data-phase`.
import * as v from 'valibot';
import { Refusal, refuse, SeatIdSchema, type SeatId } from '../../engine';
import { paintedCount } from '../../pixels/picture';
import {
  applyDrawing,
  drawingClosesAt,
  DrawingSchema,
  DrawingViewSchema,
  startDrawing,
  viewDrawing,
  type Drawing,
  type DrawingAction,
  type DrawingView,
  type SubmissionRefusal,
} from '../../pixels/submission';

const COUNTDOWN_MS = 5000;

const TIMED = { startsAt: v.number(), endsAt: v.number() };

export interface Span {
  startsAt: number;
  endsAt: number;
}
/** One with neither a span nor a drawing waits for an action. */
type Stage = { phase: string } & (Partial<Span> | { drawing: Drawing });

type StageSchema<Phase extends string, Entries extends v.ObjectEntries> = v.ObjectSchema<
  { phase: v.LiteralSchema<Phase, undefined> } & Entries,
  undefined
>;

/** A stage that lasts a fixed time. It holds no secret, so the state and every view share it. */
export const timedSchema = <Phase extends string, Entries extends v.ObjectEntries>(
  phase: Phase,
  entries: Entries,
): StageSchema<Phase, typeof TIMED & Entries> =>
  v.object({ phase: v.literal(phase), ...TIMED, ...entries });

/** A stage in which people draw, as the state holds it. Its `entries` are secret. */
export const drawingSchema = <Phase extends string, Entries extends v.ObjectEntries>(
  phase: Phase,
  entries: Entries,
): StageSchema<Phase, Entries & { drawing: typeof DrawingSchema }> =>
  v.object({ phase: v.literal(phase), ...entries, drawing: DrawingSchema });

/** How far an artist has got. It tells neither where they painted nor in which colours. */
const ProgressSchema = v.array(
  v.object({ seat: SeatIdSchema, cells: v.number(), tookMs: v.nullable(v.number()) }),
);
export type Progress = v.InferOutput<typeof ProgressSchema>;

/** The same stage as `viewStage` shows it. */
export const drawingViewSchema = <Phase extends string>(
  phase: Phase,
): StageSchema<Phase, { drawing: typeof DrawingViewSchema; progress: typeof ProgressSchema }> =>
  v.object({ phase: v.literal(phase), drawing: DrawingViewSchema, progress: ProgressSchema });

export const CountdownSchema = timedSchema('countdown', {});

export const lasting = (durationMs: number, now: number): Span => ({
  startsAt: now,
  endsAt: now + durationMs,
});

export const countdown = (now: number): v.InferOutput<typeof CountdownSchema> => ({
  phase: 'countdown',
  ...lasting(COUNTDOWN_MS, now),
});

export function memoriseStage<Phase extends string, Reference>(
  phase: Phase,
  reference: Reference,
  { memoriseSeconds }: { memoriseSeconds: number },
  now: number,
): Span & { phase: Phase; reference: Reference } {
  return { phase, ...lasting(memoriseSeconds * 1000, now), reference };
}

export function copyStage<Phase extends string, Reference>(
  phase: Phase,
  reference: Reference,
  artists: SeatId[],
  { drawSeconds }: { drawSeconds: number },
  now: number,
): { phase: Phase; reference: Reference; drawing: Drawing } {
  return { phase, reference, drawing: startDrawing(artists, now, drawSeconds * 1000) };
}

/** Puts a draft or a submission into the stage in which people draw. In any other it is late. */
export function takeDrawing<State extends { stage: Stage }>(
  state: State,
  event: { seat: SeatId; action: DrawingAction; reactionMs: number },
  now: number,
): State | Refusal<SubmissionRefusal> {
  const { stage } = state;
  if (!('drawing' in stage)) return refuse('late');
  const drawing = applyDrawing(stage.drawing, event, now);
  return drawing instanceof Refusal ? drawing : { ...state, stage: { ...stage, drawing } };
}

type StageView<Of extends Stage> = Of extends { drawing: Drawing }
  ? { phase: Of['phase']; drawing: DrawingView; progress: Progress }
  : Of;

/** While people draw, the reference and the others' sheets are left out. Only watchers get `progress`. */
export function viewStage<Of extends Stage>(stage: Of, seat: SeatId | null): StageView<Of> {
  const plain: Stage = stage;
  if (!('drawing' in plain)) return plain as StageView<Of>;
  const drawing = viewDrawing(plain.drawing, seat);
  const progress = (drawing.mine ? [] : plain.drawing.sheets).map(({ seat, picture, tookMs }) => {
    return { seat, cells: paintedCount(picture), tookMs };
  });
  return { phase: plain.phase, drawing, progress } as StageView<Of>;
}

/** When the stage ends if nothing ends it early. */
export function wakeAt({ over, stage }: { over: boolean; stage: Stage }): number | null {
  if (over) return null;
  return 'drawing' in stage ? drawingClosesAt(stage.drawing) : (stage.endsAt ?? null);
}
