import * as v from 'valibot';
import {
  FIGURINES,
  MAX_BULWARK,
  MAX_CROWN,
  RANKS,
  START_CROWN,
  XP_PER_RANK,
  type Figures,
} from './figurines';
import { FACES_PER_WHEEL, WHEELS } from './panels';

/** One of two: the first or second player, or the left or right hero. */
export type Slot = 0 | 1;
export type Pair<T> = [T, T];
export const SLOTS = [0, 1] as const;
export const other = (slot: Slot): Slot => (slot === 0 ? 1 : 0);
export const mapPair = <T, U>(
  pair: Readonly<Pair<T>>,
  change: (item: T, slot: Slot) => U,
): Pair<U> => [change(pair[0], 0), change(pair[1], 1)];

export const pairOf = <T>(item: v.GenericSchema<T>): v.GenericSchema<Pair<T>> =>
  v.strictTuple([item, item]);
export const upTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
export const perWheel = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.length(WHEELS.length));

export const lineUpSchema = pairOf(v.picklist(FIGURINES));
export const facesSchema = perWheel(upTo(FACES_PER_WHEEL - 1));
export const orderSchema = v.picklist(['fair', 'classic']);

const heroSchema = v.object({
  figurine: v.picklist(FIGURINES),
  rank: v.picklist(RANKS),
  energy: upTo(99),
  xp: upTo(XP_PER_RANK - 1),
});
const sideSchema = v.object({
  crown: upTo(MAX_CROWN),
  bulwark: upTo(MAX_BULWARK),
  heroes: pairOf(heroSchema),
});
export const boardSchema = pairOf(sideSchema);

export type LineUp = v.InferOutput<typeof lineUpSchema>;
export type Order = v.InferOutput<typeof orderSchema>;
export type Hero = v.InferOutput<typeof heroSchema>;
export type Side = v.InferOutput<typeof sideSchema>;
export type Board = Pair<Side>;

/** The settings that decide how a round comes out. */
export interface Variant {
  order: Order;
  figures: Figures;
}

export const newBoard = (lineUps: Pair<LineUp>): Board =>
  mapPair(lineUps, (lineUp) => ({
    crown: START_CROWN,
    bulwark: 0,
    heroes: mapPair(lineUp, (figurine) => ({ figurine, rank: 'bronze', energy: 0, xp: 0 })),
  }));

export const lineUpsOf = (board: Board): Pair<LineUp> =>
  mapPair(board, ({ heroes }) => mapPair(heroes, (hero) => hero.figurine));

const copySide = ({ crown, bulwark, heroes }: Side): Side => ({
  crown,
  bulwark,
  heroes: [{ ...heroes[0] }, { ...heroes[1] }],
});
export const copyBoard = (board: Board): Board => [copySide(board[0]), copySide(board[1])];

/** The board at the start of the next round. */
export const decayed = (board: Board): Board =>
  mapPair(board, (side) => ({ ...side, bulwark: Math.max(0, side.bulwark - 1) }));

/** Step 10: who has won, or null while the game goes on. */
export function verdict(board: Board, isLastRound: boolean): Slot | 'tie' | null {
  const [first, second] = [board[0].crown, board[1].crown];
  if (first > 0 && second > 0 && !isLastRound) return null;
  if (first === second) return 'tie';
  return first > second ? 0 : 1;
}
