import * as v from 'valibot';
import { SeatIdSchema, type SeatId, PhraseSchema, seatsOf } from '../../engine';
import { wordingIn } from '../../pixels/phrasebook';
import { hasRightToLeft } from '../../text/direction';
import { isValidPicture } from '../../pixels';
import { shownPicture, ShownPictureSchema } from '../../kit/hiding';
import { byPhase, SeatsSchema, TIMED } from '../../kit/phases';
import { PLACING } from '../../kit/results';
import { builtInWord, THEMES } from '../../pixels/words';
import { hasSolved } from './guessing';
import { masksOf, MasksSchema } from './hints';
import type { Content } from './words';
import { artistPoints, ranking } from './scoring';
import { CanvasSchema, EndingSchema, MissSchema, SolveSchema, isInTurn, turnNumber } from './state';
import type { FinishedTurn, State } from './state';
import { isSkipped, upcoming } from './turns';

/** How many earlier pictures and later artists are shown while a word is picked. */
const SHOWN_AROUND = 4;

const DrawnSchema = v.object({
  turn: v.number(),
  artist: SeatIdSchema,
  word: v.nullable(PhraseSchema),
  picture: ShownPictureSchema,
});
export type Drawn = v.InferOutput<typeof DrawnSchema>;

const common = {
  turn: v.number(),
  turns: v.number(),
  /** The viewer's turns are skipped until they rejoin. */
  skipped: v.boolean(),
  ...TIMED,
  ranking: v.array(v.object(PLACING)),
};
/** `word` is null for all who have yet to guess it, and for spectators. */
const secret = { artist: SeatIdSchema, word: v.nullable(PhraseSchema) };

export const ViewSchema = byPhase(common, {
  choosing: {
    artist: SeatIdSchema,
    offer: v.array(PhraseSchema),
    recent: v.array(DrawnSchema),
    nextArtists: SeatsSchema,
  },
  countdown: secret,
  guessing: {
    ...secret,
    startBy: v.nullable(v.number()),
    canvas: CanvasSchema,
    masks: MasksSchema,
    /** The languages whose blanks run from right to left. */
    rightToLeft: v.array(v.string()),
    /** A built-in word's, with the first hint. If the room has chosen a theme, it shows at once. */
    theme: v.nullable(v.picklist(THEMES)),
    solved: v.array(SolveSchema),
    misses: v.array(MissSchema),
    close: v.nullable(v.string()),
  },
  reveal: {
    drawn: DrawnSchema,
    solved: v.array(SolveSchema),
    bonus: v.number(),
    ending: EndingSchema,
  },
  'pixelguesser-results': { gallery: v.array(DrawnSchema) },
});
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;

const drawnIn = (finished: FinishedTurn, index: number): Drawn => ({
  turn: index + 1,
  artist: finished.artist,
  word: finished.name,
  picture: shownPicture(finished),
});

export function view(state: State, seat: SeatId | null, { phrasebook }: Content): View {
  const { startsAt, endsAt, finished } = state;
  const turn = turnNumber(state);
  const turns = turn + upcoming(state).length;
  const skipped = isSkipped(state, seat);
  const shared = { turn, turns, skipped, startsAt, endsAt, ranking: ranking(state) };

  switch (state.phase) {
    case 'choosing': {
      const offer = seat === state.artist ? state.offer.map(({ name }) => name) : [];
      const recent = finished
        .map(drawnIn)
        .filter(({ picture }) => picture !== null && isValidPicture(picture))
        .slice(-SHOWN_AROUND);
      const nextArtists = upcoming(state).slice(0, SHOWN_AROUND);
      return { ...shared, phase: 'choosing', artist: state.artist, offer, recent, nextArtists };
    }
    case 'countdown': {
      const word = seat === state.artist ? state.word.name : null;
      return { ...shared, phase: 'countdown', artist: state.artist, word };
    }
    case 'guessing': {
      const { artist, startBy, canvas, solved, misses } = state;
      const masks = masksOf(state.word.name, state.hints, state.hintSeed, phrasebook);
      const rightToLeft = Object.keys(masks).filter((language) =>
        hasRightToLeft(wordingIn(phrasebook, state.word.name, language)),
      );
      const word = seat === artist || hasSolved(state, seat) ? state.word.name : null;
      const close = state.players.find((player) => player.seat === seat)?.close ?? null;
      const showsTheme = state.hints > 0 || state.settings.theme !== 'all';
      const theme = (showsTheme && builtInWord(state.word.name)?.theme) || null;
      const turnSoFar = { artist, startBy, canvas, masks, rightToLeft, theme, solved, misses };
      return { ...shared, ...turnSoFar, phase: 'guessing', word, close };
    }
    case 'reveal': {
      const last = finished.at(-1)!;
      const { solved, ending } = last;
      const drawn = drawnIn(last, turn - 1);
      return { ...shared, phase: 'reveal', drawn, solved, bonus: artistPoints(solved), ending };
    }
    case 'pixelguesser-results':
      return { ...shared, phase: 'pixelguesser-results', gallery: finished.map(drawnIn) };
  }
}

/** Those who know the word may talk about it only among themselves. */
export function chatAudience(state: State, seat: SeatId): SeatId[] | null {
  if (!isInTurn(state)) return null;
  const knowing = [state.artist, ...(state.phase === 'guessing' ? seatsOf(state.solved) : [])];
  return knowing.includes(seat) ? knowing : null;
}
