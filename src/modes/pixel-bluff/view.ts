import * as v from 'valibot';
import { PhraseSchema, SeatIdSchema, type SeatId } from '../../engine';
import type { PhraseContent } from '../../pixels/phrasebook';
import { DrawingViewSchema, viewDrawing } from '../../pixels/submission';
import { drawingPhase } from '../../kit/drawing';
import { shownPicture, ShownPictureSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, PROGRESS, SeatsSchema, TIMED } from '../../kit/phases';
import { PLACING, rankByScore } from '../../kit/results';
import { OWN_VOTE } from '../../kit/voting';
import { gainOf, playersWhoPicked, pointsFor, revealOrder } from './scoring';
import { LanguageSchema, liars, onShow, pickers, promptFor } from './state';
import type { InPhase, State } from './state';
import { languageOfPrompt } from './titles';

/** Null while the owner hides it. */
const text = v.nullable(PhraseSchema);

/** `prompt` is the viewer's own. */
const round = { round: IndexSchema, rounds: IndexSchema, prompt: text };
const show = {
  exhibit: IndexSchema,
  exhibitCount: IndexSchema,
  artist: SeatIdSchema,
  picture: ShownPictureSchema,
};

const VerdictSchema = v.object({
  id: IndexSchema,
  text,
  isTrue: v.boolean(),
  liars: SeatsSchema,
  pickers: SeatsSchema,
  spectatorPicks: v.number(),
  /** For each liar, or for the artist. */
  points: v.number(),
});
export type Verdict = v.InferOutput<typeof VerdictSchema>;

export const ViewSchema = byPhase(TIMED, {
  countdown: round,
  drawing: { ...round, ...PROGRESS, drawing: DrawingViewSchema },
  lying: {
    ...show,
    ...PROGRESS,
    /** The viewer's lie, or the artist's prompt. */
    written: text,
    /** Set where the truth exists in one language only, so that the lies can match it. */
    language: v.nullable(LanguageSchema),
    leftOut: v.boolean(),
  },
  picking: {
    ...show,
    ...PROGRESS,
    titles: v.array(v.object({ id: IndexSchema, text, isMine: v.boolean() })),
    ...OWN_VOTE,
  },
  /** `prompt` comes with the truth's verdict, as its artist read it. */
  reveal: { ...show, verdict: VerdictSchema, prompt: text },
  scores: {
    ...show,
    ranking: v.array(v.object({ ...PLACING, gain: v.number() })),
    /** The lies that nobody fell for. */
    unpicked: v.array(VerdictSchema),
  },
  results: {
    exhibits: v.array(v.object({ seat: SeatIdSchema, picture: ShownPictureSchema, title: text })),
  },
});
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;
export type ShowView = ViewOf<'lying' | 'picking' | 'reveal' | 'scores'>;

function verdictOn(state: InPhase<'reveal' | 'scores'>, id: number): Verdict {
  const title = state.titles[id]!;
  const pickers = playersWhoPicked(state, title);
  return {
    id,
    text: title.hidden ? null : title.text,
    isTrue: title.isTrue,
    liars: title.liars,
    pickers,
    spectatorPicks: title.pickers.length - pickers.length,
    points: pointsFor(state, title),
  };
}

export function view(state: State, me: SeatId | null, { phrasebook }: PhraseContent): View {
  const { startsAt, endsAt, round, prompts, exhibits, current } = state;
  const timed = { startsAt, endsAt };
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
      title: exhibit.titleHidden ? null : exhibit.prompt.text,
    }));
    return { phase: 'results', ...timed, exhibits: all };
  }

  const { prompt } = onShow(state);
  const { artist } = prompt;
  const picture = shownPicture(onShow(state));
  const shown = { ...timed, exhibit: current, exhibitCount: exhibits.length, artist, picture };
  const includesMe = (seats: SeatId[]): boolean => me !== null && seats.includes(me);
  switch (state.phase) {
    case 'lying': {
      const own = artist === me ? prompt : state.lies.find(({ seat }) => seat === me);
      return {
        phase: 'lying',
        ...shown,
        ...liars(state),
        written: own?.text ?? null,
        language: languageOfPrompt(prompt, phrasebook),
        leftOut: includesMe(state.leftOut),
      };
    }
    case 'picking': {
      const titles = state.titles.map(({ text, hidden, liars }, id) => {
        return { id, text: hidden ? null : text, isMine: includesMe(liars) };
      });
      const at = state.titles.findIndex((title) => includesMe(title.pickers));
      const progress = pickers(state);
      const vote = {
        mayVote: me === null || includesMe(progress.asked),
        choice: at < 0 ? null : at,
      };
      return { phase: 'picking', ...shown, ...progress, ...vote, titles };
    }
    case 'reveal': {
      const verdict = verdictOn(state, revealOrder(state.titles)[state.beat]!);
      const truth = verdict.isTrue && verdict.text ? prompt.text : null;
      return { phase: 'reveal', ...shown, verdict, prompt: truth };
    }
    case 'scores': {
      const ranking = rankByScore(state.players).map((row) => {
        return { ...row, gain: gainOf(state, state.titles, row.seat) };
      });
      const unpicked = state.titles.flatMap((title, id) =>
        title.liars.length > 0 && title.pickers.length === 0 ? verdictOn(state, id) : [],
      );
      return { phase: 'scores', ...shown, ranking, unpicked };
    }
  }
}
