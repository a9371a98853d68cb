import * as v from 'valibot';
import { PhraseSchema, SeatIdSchema, type SeatId } from '../../engine';
import { ShownPictureSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, PROGRESS, SeatsSchema, TIMED, type During } from '../../kit/phases';
import { PLACING } from '../../kit/results';
import { BLANK, TURNS } from '../../kit/turns';
import { OWN_VOTE } from '../../kit/voting';
import { VotesSchema } from '../../kit/voting/poll';
import { THEMES, wordById, WORDS } from '../../pixels/words';
import { progressOf } from './phases';
import { counted, standings } from './rounds';
import { OutcomeSchema, type State } from './state';

/** The word's id, or none for the impostor. Spaces make everyone's message equally long. */
const SECRET = { secret: v.nullable(v.string()) };
const SECRET_LENGTH = Math.max(...WORDS.map(({ id }) => id.length));
const UNMASKED = { impostor: SeatIdSchema, votes: VotesSchema };
const EXHIBIT = { id: IndexSchema, seat: SeatIdSchema, picture: ShownPictureSchema };
const ROUND = { id: IndexSchema, round: IndexSchema, rounds: IndexSchema, isRunoff: v.boolean() };

/** A device gets only the fields that are listed here for the present phase. */
export const ViewSchema = byPhase(
  { ...TIMED, ...PROGRESS, ...TURNS, ...ROUND, theme: v.picklist(THEMES), hidden: v.boolean() },
  {
    briefing: SECRET,
    drawing: SECRET,
    talking: {},
    voting: { ...SECRET, ...OWN_VOTE, candidates: SeatsSchema, bots: SeatsSchema },
    tally: { votes: VotesSchema },
    unmasking: UNMASKED,
    guessing: UNMASKED,
    verdict: {
      ...UNMASKED,
      word: v.string(),
      outcome: OutcomeSchema,
      guess: v.nullable(PhraseSchema),
      isGuessHidden: v.boolean(),
      ranking: v.array(v.object({ ...PLACING, gain: v.number() })),
    },
    results: { exhibits: v.array(v.object({ ...EXHIBIT, title: PhraseSchema })) },
  },
);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Name extends View['phase']> = During<View, Name>;

export function view(state: State, me: SeatId | null): View {
  const { word, past, hiddenIds } = state;
  const hidden = hiddenIds.includes(state.id);
  const isInCast = me !== null && state.cast.includes(me);
  return v.parse(ViewSchema, {
    ...state,
    ...progressOf(state),
    round: counted(past.slice(0, state.id)) + 1,
    theme: wordById(word)!.theme,
    hidden,
    strokes: state.strokes.map(({ seat, cells }) => ({ seat, cells: hidden ? [] : cells })),
    secret: isInCast ? (me === state.impostor ? '' : word).padEnd(SECRET_LENGTH) : null,
    mayVote: isInCast,
    choice: state.votes.find(({ seat }) => seat === me)?.choice ?? null,
    outcome: past.at(-1)?.outcome,
    guess: state.phase === 'verdict' && !state.isGuessHidden ? state.guess : null,
    ranking: standings(state),
    exhibits: past.flatMap(({ impostor: seat, picture, word }, id) => {
      const shown = hiddenIds.includes(id) ? null : picture;
      return picture === BLANK ? [] : { id, seat, picture: shown, title: { id: word } };
    }),
  });
}
