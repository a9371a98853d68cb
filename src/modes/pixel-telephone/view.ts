import * as v from 'valibot';
import {
  LanguageSchema,
  PhraseSchema,
  SeatIdSchema,
  seatsOf,
  type Phrase,
  type SeatId,
} from '../../engine';
import { wordedIn, type PhraseContent } from '../../pixels/phrasebook';
import { DrawingViewSchema, viewDrawing } from '../../pixels/submission';
import { byPhase, IndexSchema, PROGRESS, TIMED } from '../../kit/phases';
import { fateOf, FATES } from './fate';
import {
  carriers,
  drawsOwnLine,
  isPicture,
  WorkSchema,
  type State,
  type Step,
  type Work,
} from './state';

const ShownStepSchema = v.object({
  seat: v.nullable(SeatIdSchema),
  /** Null while the owner hides it. */
  work: v.nullable(WorkSchema),
  hearts: v.number(),
  hearted: v.boolean(),
});
export type ShownStep = v.InferOutput<typeof ShownStepSchema>;

const turn = {
  turn: IndexSchema,
  turns: IndexSchema,
  language: LanguageSchema,
  /** `asked` says who has each chain. */
  ...PROGRESS,
  /**
   * The last step of the viewer's chain, without its author. Null for a spectator, and at first.
   * A scene to draw is the only line that they may read in their own language.
   */
  given: v.nullable(WorkSchema),
};
const writing = {
  ...turn,
  written: v.nullable(PhraseSchema),
  suggestions: v.array(PhraseSchema),
  drawsOwnLine: v.boolean(),
  /** The viewer's picture of the turn before had too few cells. */
  leftOut: v.boolean(),
};

export const ViewSchema = byPhase(TIMED, {
  countdown: {},
  writing,
  drawing: { ...turn, drawing: DrawingViewSchema },
  describing: writing,
  reveal: {
    chain: IndexSchema,
    chainCount: IndexSchema,
    /** As far as they are revealed. */
    steps: v.array(ShownStepSchema),
    isSummary: v.boolean(),
    /** What has become of the first line by the last step on show. */
    fate: v.nullable(v.picklist(FATES)),
    leftOut: v.boolean(),
  },
  results: { chains: v.array(v.array(ShownStepSchema)) },
});
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;

export function view(state: State, me: SeatId | null, { phrasebook }: PhraseContent): View {
  const { startsAt, endsAt, turn, turns, chains } = state;
  const language = state.settings.writingLanguage;
  const worded = (line: Phrase): Phrase => wordedIn(phrasebook, line, language);
  const wordedWork = (work: Work): Work => (isPicture(work) ? work : worded(work));
  const holding = carriers(state);
  const given = chains.find((_, chain) => holding[chain] === me)?.at(-1)?.work ?? null;
  const inTurn = { startsAt, endsAt, turn, turns, language, asked: holding, given };
  const leftOut = turn % 2 === 0 && state.missed.some((seat) => seat === me);
  const shown = ({ seat, work, hidden, hearts }: Step): ShownStep => ({
    seat,
    work: hidden ? null : wordedWork(work),
    hearts: hearts.length,
    hearted: hearts.some((giver) => giver === me),
  });

  switch (state.phase) {
    case 'countdown':
      return { phase: 'countdown', startsAt, endsAt };
    case 'drawing': {
      const drawing = viewDrawing(state.drawing, me);
      return { phase: 'drawing', ...inTurn, done: drawing.submitted, drawing };
    }
    case 'writing':
    case 'describing': {
      const offered = state.phase === 'writing' ? state.suggestions : [];
      return {
        phase: state.phase,
        ...inTurn,
        given: given && wordedWork(given),
        done: seatsOf(state.lines),
        written: state.lines.find(({ seat }) => seat === me)?.line ?? null,
        suggestions: offered.find((_, chain) => state.seats[chain] === me)?.map(worded) ?? [],
        drawsOwnLine: drawsOwnLine(state),
        leftOut,
      };
    }
    case 'reveal': {
      const { chain, beat } = state;
      const steps = chains[chain]!.slice(0, beat + 1).map(shown);
      return {
        phase: 'reveal',
        startsAt,
        endsAt,
        chain,
        chainCount: chains.length,
        steps,
        fate: fateOf(steps[0]!.work, steps.at(-1)!.work, phrasebook, language),
        isSummary: beat === chains[chain]!.length,
        leftOut: leftOut && chain === 0 && beat < 2,
      };
    }
    case 'results': {
      const all = chains.map((steps) => steps.map(shown));
      return { phase: 'results', startsAt, endsAt, chains: all };
    }
  }
}
