import * as v from 'valibot';
import {
  BOT_LEVELS,
  SeatIdSchema,
  SettingValuesSchema,
  type Mode,
  PhraseSchema,
} from '../../engine';
import {
  tableActionSchema,
  tableSchema,
  tableViewSchema,
  type Table,
  type TableAction,
  type TableView,
} from '../../engine/tables';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Side = v.nullable(SeatIdSchema);

/** One box of the bracket. A side is null until it is known, and for good beside a bye. */
const PairingSchema = v.object({
  sides: v.tuple([Side, Side]),
  winner: Side,
  by: v.nullable(v.picklist(['duel', 'bye', 'walkover', 'lot'])),
  /** Its first duel was a tie. */
  replayed: v.boolean(),
});
export type Pairing = v.InferOutput<typeof PairingSchema>;
/** The pairings of each round. Two neighbours lead to one of the next round. */
export type Bracket = Pairing[][];

const open = {
  phase: v.picklist(['draw', 'duels', 'results']),
  /** From 0. */
  round: Count,
  startedAt: v.number(),
  /** In `duels`, when predictions close. */
  endsAt: v.number(),
  bracket: v.array(v.array(PairingSchema)),
  mayPredict: v.boolean(),
};

const DuelSchema = v.object({
  /** Its place in the present round. */
  pairing: Count,
  /** Once it has a result, it stands still until then. */
  closesAt: v.nullable(v.number()),
});
export type Duel = v.InferOutput<typeof DuelSchema> & { table: Table };

const StateSchema = v.object({
  ...open,
  over: v.boolean(),
  settings: SettingValuesSchema,
  seats: v.array(v.object({ id: SeatIdSchema, bot: v.nullable(v.picklist(BOT_LEVELS)) })),
  tablesOpened: Count,
  /** When those who are away in a round's duels forfeit. */
  forfeits: v.array(v.object({ seat: SeatIdSchema, at: v.number() })),
  predictions: v.array(v.object({ by: SeatIdSchema, round: Count, winner: SeatIdSchema })),
  /** The duels' best pictures, the latest first. */
  highlights: v.array(
    v.object({
      seat: SeatIdSchema,
      picture: v.string(),
      title: PhraseSchema,
    }),
  ),
  /** What the duels gave each seat to keep. */
  records: v.array(v.object({ seat: SeatIdSchema, table: Count, record: v.unknown() })),
});
export type State = v.InferOutput<typeof StateSchema> & { duels: Duel[] };

export const stateSchema = (duel: Mode): v.GenericSchema<unknown, State> =>
  v.object({
    ...StateSchema.entries,
    duels: v.array(v.object({ ...DuelSchema.entries, table: tableSchema(duel.states) })),
  });

const ViewSchema = v.object({
  ...open,
  /** The duel's actions that go as `direct`. */
  ownerActions: v.array(v.string()),
  /** Whom this seat has predicted in the present round. */
  predicted: v.array(SeatIdSchema),
  /** Who has predicted whom in the present round, once predictions have closed. */
  predictions: v.array(v.object({ by: SeatIdSchema, winner: SeatIdSchema })),
  /** Everyone with points for predictions, best first. */
  predictors: v.array(v.object({ seat: SeatIdSchema, place: Count, score: Count })),
});

export interface DuelView {
  pairing: number;
  isDecided: boolean;
  table: TableView;
}

/** Someone in a running duel gets that one, and everybody else all of them as a spectator. */
export type View = v.InferOutput<typeof ViewSchema> & { duels: DuelView[] };

export const viewSchema = (duel: Mode): v.GenericSchema<unknown, View> =>
  v.object({
    ...ViewSchema.entries,
    duels: v.array(
      v.object({ pairing: Count, isDecided: v.boolean(), table: tableViewSchema(duel.views) }),
    ),
  });

/** `direct` carries the actions that a duel keeps for the owner, and `play` all its others. */
export type Action =
  | ({ type: 'play' | 'direct' } & TableAction)
  | { type: 'predict'; winner: number }
  | { type: 'skip' };

export const actionSchema = (duel: Mode): v.GenericSchema<unknown, Action> =>
  v.variant('type', [
    tableActionSchema('play', duel.actions),
    tableActionSchema('direct', duel.actions),
    v.object({ type: v.literal('predict'), winner: SeatIdSchema }),
    v.object({ type: v.literal('skip') }),
  ]);

/** What a seat keeps: each of its duels' own records. */
export const RecordSchema = v.array(v.object({ table: Count, record: v.unknown() }));
