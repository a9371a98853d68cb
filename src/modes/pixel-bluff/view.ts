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
import { drawingPhase } from '../../kit/drawing';
import { shownPicture, ShownPictureSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, PROGRESS, SeatsSchema, TIMED } from '../../kit/phases';
import { PLACING, rankByScore } from '../../kit/results';
import { OWN_VOTE } from '../../kit/voting';
import { gainOf, playersWhoPicked, pointsFor, revealOrder } from './scoring';
import { liars, LikedLieSchema, pickers, promptFor, taskOf } from './state';
import type { InPhase, State, Title } from './state';

/** Null while the owner hides it. */
const text = v.nullable(PhraseSchema);

/** `prompt` is the viewer's own, and the only title that they may read in their own language. */
const round = { round: IndexSchema, rounds: IndexSchema, prompt: text };
const show = {
  exhibit: IndexSchema,
  exhibitCount: IndexSchema,
  artist: SeatIdSchema,
  picture: ShownPictureSchema,
};

const ChoiceSchema = v.object({ id: IndexSchema, text, isMine: v.boolean(), isLiked: v.boolean() });
export type Choice = v.InferOutput<typeof ChoiceSchema>;

const VerdictSchema = v.object({
  ...ChoiceSchema.entries,
  likes: v.number(),
  isTrue: v.boolean(),
  liars: SeatsSchema,
  pickers: SeatsSchema,
  spectatorPicks: v.number(),
  /** For each liar, or for the artist. */
  points: v.number(),
});
export type Verdict = v.InferOutput<typeof VerdictSchema>;

export const ViewSchema = byPhase(
  { ...TIMED, language: LanguageSchema },
  {
    countdown: round,
    drawing: { ...round, ...PROGRESS, drawing: DrawingViewSchema },
    lying: {
      ...show,
      ...PROGRESS,
      /** The viewer's lie, or the artist's prompt. */
      written: text,
      /** How many pictures get their lies now. Of several, a spectator sees none yet. */
      atOnce: IndexSchema,
      leftOut: v.boolean(),
    },
    picking: {
      ...show,
      ...PROGRESS,
      titles: v.array(ChoiceSchema),
      /** The viewer wrote the prompt. */
      isAuthor: v.boolean(),
      ...OWN_VOTE,
    },
    /** `prompt` comes with the truth's verdict, as it was before it was levelled. */
    reveal: { ...show, verdict: VerdictSchema, prompt: text },
    scores: {
      ...show,
      ranking: v.array(v.object({ ...PLACING, gain: v.number() })),
      /** The lies that nobody fell for, in the order of the titles. */
      unpicked: v.array(VerdictSchema),
    },
    results: {
      exhibits: v.array(
        v.object({
          seat: SeatIdSchema,
          picture: ShownPictureSchema,
          title: text,
          liked: v.array(LikedLieSchema),
        }),
      ),
    },
  },
);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;
export type ShowView = ViewOf<'lying' | 'picking' | 'reveal' | 'scores'>;

function choiceOf(title: Title, id: number, me: SeatId | null): Choice {
  const includesMe = (seats: SeatId[]): boolean => seats.some((seat) => seat === me);
  const text = title.hidden ? null : title.text;
  return { id, text, isMine: includesMe(title.liars), isLiked: includesMe(title.likes) };
}

function verdictOn(state: InPhase<'reveal' | 'scores'>, id: number, me: SeatId | null): Verdict {
  const title = state.titles[id]!;
  return {
    ...choiceOf(title, id, me),
    likes: title.likes.length,
    isTrue: title.isTrue,
    liars: title.liars,
    pickers: playersWhoPicked(state, title),
    spectatorPicks: title.pickers.filter((seat) => !seatsOf(state.players).includes(seat)).length,
    points: pointsFor(state, title),
  };
}

export function view(state: State, me: SeatId | null, { phrasebook }: PhraseContent): View {
  const { startsAt, endsAt, round, prompts, exhibits, current } = state;
  const language = state.settings.writingLanguage;
  const timed = { startsAt, endsAt, language };
  const worded = (title: Phrase): Phrase => wordedIn(phrasebook, title, language);
  if (state.phase === 'countdown' || state.phase === 'drawing') {
    const prompt = promptFor(state, me)?.text ?? null;
    const shown = { ...timed, round, rounds: prompts.length, prompt };
    if (state.phase === 'countdown') return { phase: 'countdown', ...shown };
    return {
      phase: 'drawing',
      ...shown,
      ...drawingPhase.waitsFor(state),
      drawing: viewDrawing(state.drawing, me),
    };
  }
  if (state.phase === 'results') {
    const all = exhibits.map((exhibit) => ({
      seat: exhibit.prompt.artist,
      picture: shownPicture(exhibit),
      title: exhibit.titleHidden ? null : worded(exhibit.prompt.text),
      liked: exhibit.titleHidden ? [] : exhibit.liked,
    }));
    return { phase: 'results', ...timed, exhibits: all };
  }

  const task = state.phase === 'lying' ? taskOf(state, me) : undefined;
  const exhibit = task?.exhibit ?? current;
  const { prompt } = exhibits[exhibit]!;
  const { artist } = prompt;
  const picture = shownPicture(exhibits[exhibit]!);
  const shown = { ...timed, exhibit, exhibitCount: exhibits.length, artist, picture };
  const includesMe = (seats: SeatId[]): boolean => me !== null && seats.includes(me);
  switch (state.phase) {
    case 'lying': {
      const own = artist === me ? prompt : state.lies.find(({ seat }) => seat === me);
      const atOnce = new Set(state.tasks.map((one) => one.exhibit)).size;
      return {
        phase: 'lying',
        ...shown,
        ...liars(state),
        written: own?.text ?? null,
        picture: task || atOnce === 1 ? picture : null,
        atOnce,
        leftOut: includesMe(state.leftOut),
      };
    }
    case 'picking': {
      const titles = state.titles.map((title, id) => choiceOf(title, id, me));
      const isAuthor = me !== null && me === prompt.author;
      const at = state.titles.findIndex((title) => includesMe(title.pickers));
      const progress = pickers(state);
      const vote = {
        mayVote: me === null || includesMe(progress.asked),
        choice: at < 0 ? null : at,
      };
      return { phase: 'picking', ...shown, ...progress, ...vote, titles, isAuthor };
    }
    case 'reveal': {
      const verdict = verdictOn(state, revealOrder(state.titles)[state.beat]!, me);
      const truth = verdict.isTrue && verdict.text ? worded(prompt.text) : null;
      return { phase: 'reveal', ...shown, verdict, prompt: truth };
    }
    case 'scores': {
      const ranking = rankByScore(state.players).map((row) => {
        return { ...row, gain: gainOf(state, state.titles, row.seat) };
      });
      const unpicked = state.titles.flatMap((title, id) =>
        title.liars.length > 0 && title.pickers.length === 0 ? verdictOn(state, id, me) : [],
      );
      return { phase: 'scores', ...shown, ranking, unpicked };
    }
  }
}
