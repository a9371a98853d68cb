import { ranked, remembered, type Placing, type Result, type SeatId } from '../../engine';
import { championOf, pointsFor, reached } from './bracket';
import type { DuelTables } from './rules';
import type { State, View } from './state';

function pointsBySeat({ predictions, bracket }: State): Map<SeatId, number> {
  const points = new Map<SeatId, number>();
  for (const prediction of predictions) {
    const gained = pointsFor(bracket, prediction);
    if (gained > 0) points.set(prediction.by, (points.get(prediction.by) ?? 0) + gained);
  }
  return points;
}

/** By the round reached, and within it by the points for predictions. */
function ranking(state: State): Placing[] {
  const points = pointsBySeat(state);
  const rows = state.seats.map(({ id }) => ({
    seat: id,
    round: reached(state.bracket, id),
    score: points.get(id) ?? 0,
  }));
  return ranked(rows, (a, b) => b.round - a.round || b.score - a.score).map(({ seat, place }) => ({
    seat,
    place,
  }));
}

type Shared = Pick<View, 'predictors' | 'predictions'>;

/** The parts that are the same for everyone, worked out once for all their views. */
const shared = remembered((state: State): Shared => {
  const points = [...pointsBySeat(state)].map(([seat, score]) => ({ seat, score }));
  const closed = state.mayPredict ? [] : state.predictions;
  return {
    predictors: ranked(points, (a, b) => b.score - a.score),
    predictions: closed.flatMap(({ round, ...rest }) => (round === state.round ? [rest] : [])),
  };
});

export function view(
  tables: DuelTables,
  state: State,
  seat: SeatId | null,
  content: unknown,
): View {
  const { phase, round, startedAt, endsAt, bracket, mayPredict } = state;
  const own = state.duels.filter(
    ({ table, closesAt }) => closesAt === null && seat !== null && table.seats.includes(seat),
  );
  return {
    phase,
    round,
    startedAt,
    endsAt,
    bracket,
    mayPredict,
    ownerActions: [...(tables.mode.actionsFor?.owner ?? [])],
    ...shared(state),
    predicted: state.predictions
      .filter((prediction) => prediction.by === seat && prediction.round === round)
      .map(({ winner }) => winner),
    // A decided duel's own players watch it too, so that it offers them no rematch.
    duels: (own.length > 0 ? own : state.duels).map(({ pairing, closesAt, table }) => ({
      pairing,
      isDecided: closesAt !== null,
      table: tables.view(table, closesAt === null ? seat : null, content),
    })),
  };
}

/** A cup that was stopped has no winner: how far someone has come by then can be down to a bye. */
export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const champion = championOf(state.bracket);
  const winners = champion === null ? [] : [champion];
  return { ranking: ranking(state), winners, highlights: state.highlights };
}

/** The records of this seat's duels, the running one included. */
export function record(tables: DuelTables, state: State, seat: SeatId, content: unknown): unknown {
  const decided = state.records.filter((kept) => kept.seat === seat);
  const running = state.duels
    .filter(({ table, closesAt }) => closesAt === null && table.seats.includes(seat))
    .map(({ table }) => ({
      table: table.id,
      record: tables.mode.record?.(table.state, seat, content) ?? null,
    }));
  return [...decided, ...running].flatMap(({ table, record }) => (record ? { table, record } : []));
}
