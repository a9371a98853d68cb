// Players take turns to add a few cells to one picture, each in their own colour.
import * as v from 'valibot';
import { refuse, SeatIdSchema, seatsOf } from '../../engine';
import type { Context, Refusal, SeatId } from '../../engine';
import { painted } from '../../pixels/paint';
import { emptyPicture, LARGE_SIDE, type Picture } from '../../pixels/picture';
import { IndexSchema, lasting, SeatsSchema } from '../phases';
import type { Fields, Move, Progress, Timed } from '../phases';

export const LAPS = 2;
export const BLANK = emptyPicture(LARGE_SIDE);
/** The palette's colours that are easiest to tell apart come first. Each has a pattern of its own. */
const COLOURS = [5, 8, 11, 9, 14, 12, 6, 13, 3, 15, 10, 2];
/** How long a turn waits for somebody who seems to be gone. It is enough for a reload. */
const ABSENT_MS = 5000;

const CellsSchema = v.array(v.pipe(IndexSchema, v.maxValue(BLANK.length - 1)));

/** The fields of a state and of a view. */
export const TURNS = {
  /** Up to twelve. A player's position gives their colour. */
  players: SeatsSchema,
  /** Those who draw this picture, in the order of their turns. */
  cast: SeatsSchema,
  /** One for each turn so far. It is empty if the turn was missed. */
  strokes: v.array(v.object({ seat: SeatIdSchema, cells: CellsSchema })),
};
export type Turns = Fields<typeof TURNS>;
export type Stroke = Turns['strokes'][number];

/** `cells` are all of this turn's so far. */
export const PaintActionSchema = v.object({
  type: v.literal('paint'),
  cells: CellsSchema,
  isDone: v.boolean(),
});
export type PaintAction = v.InferOutput<typeof PaintActionSchema>;
export type TurnRefusal = 'not-asked' | 'no-cells' | 'no-ink';

/** How many cells a turn may add. A crowd gets fewer, so that the picture does not fill up. */
export const inkFor = ({ cast: { length } }: Turns): number =>
  length <= 4 ? 8 : length <= 8 ? 6 : 4;

export const colourOf = (seat: SeatId, { players }: Turns): number =>
  COLOURS[players.indexOf(seat)]!;

export const pictureOf = (turns: Turns, strokes = turns.strokes): Picture =>
  strokes.reduce(
    (picture, { seat, cells }) => painted(picture, cells, colourOf(seat, turns)),
    BLANK,
  );

export const cellsIn = (strokes: Stroke[]): number[] => strokes.flatMap(({ cells }) => cells);

export const drawerIn = ({ strokes }: Turns): Progress => ({
  asked: seatsOf(strokes.slice(-1)),
  done: [],
});

/** Who let their last turn pass, for a game's `missed`. */
export const missedTurn = ({ cast, strokes }: Turns): SeatId[] =>
  cast.filter((one) => strokes.findLast(({ seat }) => seat === one)?.cells.length === 0);

type Now = Turns & Timed & { settings: { turnSeconds: number } };
type Ctx = Pick<Context<unknown>, 'now' | 'presence'>;

/** The fields that begin the next turn, or null after the last. */
export function nextTurn(state: Now, ctx: Ctx): (Timed & Pick<Turns, 'strokes'>) | null {
  const { cast, settings } = state;
  if (state.strokes.length === LAPS * cast.length) return null;
  const seat = cast[state.strokes.length % cast.length]!;
  const strokes = [...state.strokes, { seat, cells: [] }];
  const presence = ctx.presence(seat);
  if (presence === 'left') return nextTurn({ ...state, strokes }, ctx);
  const isAbsent = presence === 'away' || (presence === 'idle' && missedTurn(state).includes(seat));
  return { strokes, ...lasting(isAbsent ? ABSENT_MS : settings.turnSeconds * 1000, ctx) };
}

interface TurnPhase<State, GameCtx> {
  next(state: State, ctx: GameCtx): State;
  waitsFor(state: State): Progress;
  onPresence(state: State, seat: SeatId, ctx: GameCtx): State;
  on: { paint(state: State, move: Move<PaintAction>, ctx: GameCtx): State | Refusal<TurnRefusal> };
}

/** One turn. `next` begins the following one with `nextTurn`. What is painted when time is up stays. */
export const turnPhase = <State extends Now, GameCtx extends Ctx>(
  next: (state: State, ctx: GameCtx) => State,
): TurnPhase<State, GameCtx> => ({
  next,
  waitsFor: drawerIn,
  onPresence(state, seat, ctx) {
    const presence = ctx.presence(seat);
    if (!drawerIn(state).asked.includes(seat) || presence === 'idle') return state;
    if (presence === 'left') return next(state, ctx);
    const inFull = state.startsAt + state.settings.turnSeconds * 1000;
    return {
      ...state,
      endsAt: presence === 'here' ? inFull : Math.min(state.endsAt, ctx.now + ABSENT_MS),
    };
  },
  on: {
    paint(state, { seat, action }, ctx) {
      if (!drawerIn(state).asked.includes(seat)) return refuse('not-asked');
      if (action.cells.length > inkFor(state)) return refuse('no-ink');
      // While the picture is hidden, the drawer cannot see which cells are taken.
      const taken = cellsIn(state.strokes.slice(0, -1));
      const cells = [...new Set(action.cells)].filter((cell) => !taken.includes(cell));
      if (action.isDone && cells.length === 0) return refuse('no-cells');
      const drawn = { ...state, strokes: state.strokes.with(-1, { seat, cells }) };
      return action.isDone ? next(drawn, ctx) : drawn;
    },
  },
});
