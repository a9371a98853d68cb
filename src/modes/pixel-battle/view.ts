import * as v from 'valibot';
import { SeatIdSchema, type SeatId } from '../../engine';
import { DrawingViewSchema, PictureSchema, PromptSchema, viewDrawing } from '../../pixels';
import { mayVoteInFinale, roundCount } from './phases';
import { entryOf } from './rules';
import { standings } from './standings';
import { EntryIdSchema, type State } from './state';

/** An entry without its author. The picture is null once the owner has hidden it. */
const ExhibitSchema = v.object({ id: EntryIdSchema, picture: v.nullable(PictureSchema) });
export type Exhibit = v.InferOutput<typeof ExhibitSchema>;

const RowSchema = v.object({
  ...ExhibitSchema.entries,
  seat: SeatIdSchema,
  place: v.number(),
  rating: v.number(),
  wins: v.number(),
  losses: v.number(),
  votes: v.nullable(v.number()),
});
export type Row = v.InferOutput<typeof RowSchema>;

const common = { prompt: PromptSchema, endsAt: v.number(), durationMs: v.number() };
const ballot = {
  /** The viewer's duel or the finalists; for those who only watch the duels, every entry. */
  exhibits: v.array(ExhibitSchema),
  mayVote: v.boolean(),
  choice: v.nullable(EntryIdSchema),
  votesCast: v.number(),
};

export const ViewSchema = v.variant('phase', [
  v.object({ ...common, phase: v.literal('countdown') }),
  v.object({ ...common, phase: v.literal('drawing'), drawing: DrawingViewSchema }),
  v.object({
    ...common,
    ...ballot,
    phase: v.literal('voting'),
    round: v.number(),
    rounds: v.number(),
    voters: v.number(),
  }),
  v.object({ ...common, ...ballot, phase: v.literal('finale'), own: v.nullable(EntryIdSchema) }),
  v.object({ ...common, phase: v.literal('results'), rows: v.array(RowSchema) }),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;

export function view(state: State, seat: SeatId | null): View {
  const { prompt, endsAt, entries, settings } = state;
  const lasting = (seconds: number) => ({ prompt, endsAt, durationMs: seconds * 1000 });
  const exhibit = (id: number): Exhibit => {
    const { hidden, picture } = entries[id]!;
    return { id, picture: hidden ? null : picture };
  };
  const own = entryOf(state, seat);

  switch (state.phase) {
    case 'countdown':
      return { phase: 'countdown', ...lasting(settings.countdownSeconds) };
    case 'drawing': {
      const drawing = viewDrawing(state.drawing, seat);
      return { phase: 'drawing', ...lasting(settings.drawSeconds), drawing };
    }
    case 'voting': {
      const mine = state.ballots[own];
      return {
        phase: 'voting',
        ...lasting(settings.voteSeconds),
        round: state.round,
        rounds: roundCount(state),
        exhibits: (mine?.pair ?? [...entries.keys()]).map(exhibit),
        mayVote: mine !== undefined,
        choice: mine?.choice ?? null,
        votesCast: state.ballots.filter(({ choice }) => choice !== null).length,
        voters: entries.length,
      };
    }
    case 'finale':
      return {
        phase: 'finale',
        ...lasting(settings.finaleSeconds),
        exhibits: state.finalists.map(exhibit),
        own: state.finalists.includes(own) ? own : null,
        mayVote: mayVoteInFinale(state, seat),
        choice: state.votes.find(({ voter }) => voter === seat)?.entry ?? null,
        votesCast: state.votes.length,
      };
    case 'results': {
      const rows = standings(state).map(({ id, seat, place, rating, wins, losses, votes }) => {
        return { ...exhibit(id), seat, place, rating, wins, losses, votes };
      });
      return { phase: 'results', ...lasting(settings.resultsSeconds), rows };
    }
  }
}
