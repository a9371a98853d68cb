import * as v from 'valibot';
import { SeatIdSchema, seatsOf, type Localised, type SeatId } from '../../engine';
import { AnyPictureSchema } from '../../pixels/schema';
import { DrawingViewSchema, viewDrawing } from '../../pixels/submission';
import { LineSchema } from '../../kit/writing';
import { liarsOf, pickersOf, revealOrder, whoPicked } from './phases';
import { gainOf, playersWhoPicked, pointsFor, standings } from './scoring';
import { IndexSchema, LanguageSchema, onShow, type InPhase, type State, type Title } from './state';
import { languageOfPrompt } from './titles';

const seats = v.array(SeatIdSchema);
/** Null while the owner hides it. */
const text = v.nullable(LineSchema);
const picture = v.nullable(AnyPictureSchema);
const placing = { seat: SeatIdSchema, place: v.number(), score: v.number() };

const timed = { startsAt: v.number(), endsAt: v.number() };
const beforeShow = {
  ...timed,
  round: IndexSchema,
  rounds: IndexSchema,
  /** The viewer's own. */
  prompt: v.nullable(LineSchema),
};
const ShowSchema = v.object({
  ...timed,
  exhibit: IndexSchema,
  exhibitCount: IndexSchema,
  artist: SeatIdSchema,
  picture,
});
export type ShowView = v.InferOutput<typeof ShowSchema>;
const task = { ...ShowSchema.entries, asked: seats, done: seats };

const VerdictSchema = v.object({
  id: IndexSchema,
  text,
  isTrue: v.boolean(),
  liars: seats,
  pickers: seats,
  spectatorPicks: v.number(),
  /** For each liar, or for the artist. */
  points: v.number(),
});
export type Verdict = v.InferOutput<typeof VerdictSchema>;

export const ViewSchema = v.variant('phase', [
  v.object({ ...beforeShow, phase: v.literal('countdown') }),
  v.object({ ...beforeShow, phase: v.literal('drawing'), drawing: DrawingViewSchema }),
  v.object({
    ...task,
    phase: v.literal('lying'),
    /** The viewer's lie, or the artist's prompt. */
    written: v.nullable(LineSchema),
    /** Set where the truth exists in one language only, so that the lies can match it. */
    language: v.nullable(LanguageSchema),
    leftOut: v.boolean(),
  }),
  v.object({
    ...task,
    phase: v.literal('picking'),
    titles: v.array(v.object({ text, isMine: v.boolean() })),
    picked: v.nullable(IndexSchema),
  }),
  v.object({
    ...ShowSchema.entries,
    phase: v.literal('reveal'),
    verdict: VerdictSchema,
    /** With the truth's verdict: the prompt in every language, as its artist read it. */
    prompt: text,
  }),
  v.object({
    ...ShowSchema.entries,
    phase: v.literal('scores'),
    ranking: v.array(v.object({ ...placing, gain: v.number() })),
    /** The lies that nobody fell for. */
    unpicked: v.array(VerdictSchema),
  }),
  v.object({
    ...timed,
    phase: v.literal('results'),
    exhibits: v.array(v.object({ artist: SeatIdSchema, picture, title: text })),
  }),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;

const textOf = (title: Title): Localised | null => (title.hidden ? null : title.text);

function viewShow(state: State): ShowView {
  const { startsAt, endsAt, current, exhibits } = state;
  const { prompt, picture, hidden } = onShow(state);
  const shown = { artist: prompt.artist, picture: hidden ? null : picture };
  return { startsAt, endsAt, exhibit: current, exhibitCount: exhibits.length, ...shown };
}

function verdictOn(state: InPhase<'reveal' | 'scores'>, id: number): Verdict {
  const title = state.titles[id]!;
  const pickers = playersWhoPicked(state, title);
  return {
    id,
    text: textOf(title),
    isTrue: title.isTrue,
    liars: title.liars,
    pickers,
    spectatorPicks: title.pickers.length - pickers.length,
    points: pointsFor(state, title),
  };
}

export function view(state: State, me: SeatId | null): View {
  const { startsAt, endsAt, round, prompts } = state;
  const includesMe = (list: SeatId[]): boolean => me !== null && list.includes(me);
  const prompt = prompts[round]!.find(({ artist }) => artist === me)?.text ?? null;
  const early = { startsAt, endsAt, round, rounds: prompts.length, prompt };

  switch (state.phase) {
    case 'countdown':
      return { phase: 'countdown', ...early };
    case 'drawing':
      return { phase: 'drawing', ...early, drawing: viewDrawing(state.drawing, me) };
    case 'lying': {
      const truth = onShow(state).prompt;
      const lie = state.lies.find(({ seat }) => seat === me);
      return {
        phase: 'lying',
        ...viewShow(state),
        asked: liarsOf(state),
        done: seatsOf(state.lies),
        written: truth.artist === me ? truth.text : (lie?.text ?? null),
        language: languageOfPrompt(truth),
        leftOut: includesMe(state.leftOut),
      };
    }
    case 'picking': {
      const { titles } = state;
      const asked = pickersOf(state);
      const picked = titles.findIndex(({ pickers }) => includesMe(pickers));
      return {
        phase: 'picking',
        ...viewShow(state),
        asked,
        done: whoPicked(titles).filter((seat) => asked.includes(seat)),
        titles: titles.map((title) => ({ text: textOf(title), isMine: includesMe(title.liars) })),
        picked: picked < 0 ? null : picked,
      };
    }
    case 'reveal': {
      const verdict = verdictOn(state, revealOrder(state.titles)[state.beat]!);
      const truth = verdict.isTrue && verdict.text ? onShow(state).prompt.text : null;
      return { phase: 'reveal', ...viewShow(state), verdict, prompt: truth };
    }
    case 'scores': {
      const { titles } = state;
      const ranking = standings(state).map((row) => ({
        ...row,
        gain: gainOf(state, titles, row.seat),
      }));
      const unpicked = titles.flatMap(({ liars, pickers }, id) =>
        liars.length > 0 && pickers.length === 0 ? [verdictOn(state, id)] : [],
      );
      return { phase: 'scores', ...viewShow(state), ranking, unpicked };
    }
    case 'results': {
      const exhibits = state.exhibits.map(({ prompt, picture, hidden, titleHidden }) => ({
        artist: prompt.artist,
        picture: hidden ? null : picture,
        title: titleHidden ? null : prompt.text,
      }));
      return { phase: 'results', startsAt, endsAt, exhibits };
    }
  }
}
