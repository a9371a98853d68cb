import * as v from 'valibot';
import { PhraseSchema, SeatIdSchema, type SeatId } from '../../engine';
import { shownPicture, ShownPictureSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, PROGRESS, SeatsSchema, TIMED, type During } from '../../kit/phases';
import { OWN_VOTE } from '../../kit/voting';
import { THEMES, wordById, WORDS } from '../../pixels/words';
import { counted, progressOf } from './phases';
import { exhibitsOf, gainOf, scoreOf } from './scoring';
import { OutcomeSchema, roundOf, StrokesSchema, VotesSchema, type State } from './state';

/**
 * The word's id, nothing for the impostor, and null for those who watch. Spaces fill it up, so that
 * every player's message is as long as every other's.
 */
const SECRET = { secret: v.nullable(v.string()) };
const SECRET_LENGTH = Math.max(...WORDS.map(({ id }) => id.length));
const UNMASKED = { impostor: SeatIdSchema, votes: VotesSchema };

export const ViewSchema = byPhase(
  {
    ...TIMED,
    ...PROGRESS,
    /** The id by which the owner hides the picture. */
    id: IndexSchema,
    round: IndexSchema,
    rounds: IndexSchema,
    theme: v.picklist(THEMES),
    players: SeatsSchema,
    cast: SeatsSchema,
    /** They have no cells while the picture is hidden. */
    strokes: StrokesSchema,
    hidden: v.boolean(),
    isRunoff: v.boolean(),
  },
  {
    briefing: SECRET,
    drawing: SECRET,
    talking: {},
    voting: { ...SECRET, ...OWN_VOTE, suspects: SeatsSchema },
    tally: { votes: VotesSchema },
    unmasking: UNMASKED,
    guessing: UNMASKED,
    verdict: {
      ...UNMASKED,
      word: PhraseSchema,
      outcome: OutcomeSchema,
      guess: v.nullable(v.object({ text: v.nullable(PhraseSchema) })),
      scores: v.array(v.object({ seat: SeatIdSchema, score: v.number(), gain: v.number() })),
    },
    results: {
      exhibits: v.array(
        v.object({
          id: IndexSchema,
          seat: SeatIdSchema,
          picture: ShownPictureSchema,
          title: PhraseSchema,
        }),
      ),
    },
  },
);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Name extends View['phase']> = During<View, Name>;

export function view(state: State, me: SeatId | null): View {
  const { phase, startsAt, endsAt, players, rounds } = state;
  const round = roundOf(state);
  const { word, impostor, cast, hidden, votes, guess } = round;
  const shared = {
    startsAt,
    endsAt,
    ...progressOf(state),
    id: rounds.length - 1,
    round: counted(rounds.slice(0, -1)) + 1,
    rounds: state.length,
    theme: wordById(word)!.theme,
    players,
    cast,
    strokes: round.strokes.map(({ seat, cells }) => ({ seat, cells: hidden ? [] : cells })),
    hidden,
    isRunoff: round.tied.length > 0,
  };
  const isInCast = me !== null && cast.includes(me);
  const secret = isInCast ? (me === impostor ? '' : word).padEnd(SECRET_LENGTH) : null;
  switch (phase) {
    case 'briefing':
    case 'drawing':
      return { ...shared, phase, secret };
    case 'talking':
      return { ...shared, phase };
    case 'voting': {
      const choice = votes.find(({ seat }) => seat === me)?.suspect ?? null;
      return { ...shared, phase, secret, suspects: state.suspects, mayVote: isInCast, choice };
    }
    case 'tally':
      return { ...shared, phase, votes };
    case 'unmasking':
    case 'guessing':
      return { ...shared, phase, votes, impostor };
    case 'verdict':
      return {
        ...shared,
        phase,
        votes,
        impostor,
        word: { id: word },
        outcome: round.outcome!,
        guess: guess && { text: guess.hidden ? null : guess.text },
        scores: players.map((seat) => ({
          seat,
          score: scoreOf(seat, state),
          gain: gainOf(seat, round),
        })),
      };
    case 'results': {
      const exhibits = exhibitsOf(state).map(({ id, seat, title, ...exhibit }) => ({
        id,
        seat,
        title,
        picture: shownPicture(exhibit),
      }));
      return { ...shared, phase, exhibits };
    }
  }
}
