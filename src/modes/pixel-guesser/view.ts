import * as v from 'valibot';
import { SeatIdSchema, type SeatId } from '../../engine';
import { PictureSchema } from '../../pixels';
import { hasSolved } from './guessing';
import { MasksSchema } from './hints';
import { standings, turnNumber } from './rules';
import { artistPoints } from './scoring';
import { CanvasSchema, EndingSchema, MissSchema, SolveSchema } from './state';
import type { FinishedTurn, State } from './state';
import { LocalisedSchema } from './words';

const DrawnSchema = v.object({
  turn: v.number(),
  artist: SeatIdSchema,
  word: v.nullable(LocalisedSchema),
  /** Null once the owner has hidden it. */
  picture: v.nullable(PictureSchema),
});
export type Drawn = v.InferOutput<typeof DrawnSchema>;

const common = {
  turn: v.number(),
  turns: v.number(),
  startedAt: v.number(),
  endsAt: v.number(),
  ranking: v.array(v.object({ seat: SeatIdSchema, place: v.number(), score: v.number() })),
};
/** `word` is null for all who have yet to guess it, and for spectators. */
const secret = { ...common, artist: SeatIdSchema, word: v.nullable(LocalisedSchema) };

export const ViewSchema = v.variant('phase', [
  v.object({
    ...common,
    phase: v.literal('choosing'),
    artist: SeatIdSchema,
    offer: v.array(LocalisedSchema),
  }),
  v.object({ ...secret, phase: v.literal('countdown') }),
  v.object({
    ...secret,
    phase: v.literal('guessing'),
    canvas: CanvasSchema,
    masks: MasksSchema,
    solved: v.array(SolveSchema),
    misses: v.array(MissSchema),
    close: v.nullable(v.string()),
  }),
  v.object({
    ...common,
    phase: v.literal('reveal'),
    drawn: DrawnSchema,
    solved: v.array(SolveSchema),
    bonus: v.number(),
    ending: EndingSchema,
  }),
  v.object({ ...common, phase: v.literal('pixelguesser-results'), gallery: v.array(DrawnSchema) }),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;

const drawnIn = ({ artist, name, picture, hidden }: FinishedTurn, index: number): Drawn => ({
  turn: index + 1,
  artist,
  word: name,
  picture: hidden ? null : picture,
});

export function view(state: State, seat: SeatId | null): View {
  const { startedAt, endsAt, finished } = state;
  const turn = turnNumber(state);
  const turns = turn + state.queue.length;
  const shared = { turn, turns, startedAt, endsAt, ranking: standings(state) };

  switch (state.phase) {
    case 'choosing': {
      const offer = seat === state.artist ? state.offer.map(({ name }) => name) : [];
      return { ...shared, phase: 'choosing', artist: state.artist, offer };
    }
    case 'countdown': {
      const word = seat === state.artist ? state.word.name : null;
      return { ...shared, phase: 'countdown', artist: state.artist, word };
    }
    case 'guessing': {
      const { artist, canvas, masks, solved, misses } = state;
      const word = seat === artist || hasSolved(state, seat) ? state.word.name : null;
      const close = state.players.find((player) => player.seat === seat)?.close ?? null;
      return { ...shared, phase: 'guessing', artist, word, canvas, masks, solved, misses, close };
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
