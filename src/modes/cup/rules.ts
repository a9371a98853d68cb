import {
  clone,
  Refusal,
  refuse,
  winnersOf,
  type Context,
  type MatchEvent,
  type Seat,
  type SeatId,
  type SettingValues,
} from '../../engine';
import { idleMsAt, type Table, type Tables } from '../../engine/tables';
import { decide, drawBracket, pairingOf, playsIn } from './bracket';
import type { Action, Duel, Pairing, State } from './state';

export const DRAW_MS = 10_000;
/** Predictions stay open this far into a round, so that a table can be sized up first. */
export const PREDICT_MS = 15_000;
/** How long a duel's result stays on its table. */
export const VERDICT_MS = 7000;
export const FORFEIT_MS = 60_000;
export const IDLE_FORFEIT_MS = 120_000;
const RESULTS_MS = 45_000;
const MAX_HIGHLIGHTS = 6;

export type DuelTables = Tables<
  unknown,
  { type: string },
  { phase: string },
  SettingValues,
  unknown
>;
type Ctx = Context<unknown>;
type Event = MatchEvent<Action>;

export function setup(settings: SettingValues, seats: Seat[], { now, random }: Ctx): State {
  return {
    phase: 'draw',
    round: 0,
    startedAt: now,
    endsAt: now + DRAW_MS,
    bracket: drawBracket(
      seats.map(({ id }) => id),
      random,
    ),
    mayPredict: true,
    over: false,
    settings,
    seats,
    tablesOpened: 0,
    duels: [],
    forfeits: [],
    predictions: [],
    records: [],
    highlights: [],
  };
}

export function wakeAt(tables: DuelTables, state: State): number | null {
  if (state.over) return null;
  if (state.phase !== 'duels') return state.endsAt;
  return Math.min(
    state.mayPredict ? state.endsAt : Infinity,
    ...state.forfeits.map(({ at }) => at),
    ...state.duels.map(({ table, closesAt }) => closesAt ?? tables.wakeAt(table)),
  );
}

/** One event's work on a copy of the state. Tables and lists are replaced, and never changed. */
export class Step {
  readonly state: State;

  constructor(
    private readonly tables: DuelTables,
    before: State,
    private readonly ctx: Ctx,
  ) {
    const duels = before.duels.map((duel) => ({ ...duel }));
    this.state = { ...before, bracket: clone(before.bracket), duels };
  }

  handle(event: Event): State | Refusal {
    const { state } = this;
    if (event.type === 'action') {
      const refusal = this.act(event);
      if (refusal) return refusal;
    } else if (state.phase === 'duels') {
      for (const duel of this.running()) this.update(duel, this.tell(duel, event));
    } else if (event.type === 'wake') this.endPhase();
    if (state.phase === 'duels') this.runRound();
    return state;
  }

  /** Duels that are still running count for nobody. */
  showResults(): State {
    this.enter('results', RESULTS_MS);
    return Object.assign(this.state, { duels: [], forfeits: [], mayPredict: false });
  }

  private get round(): Pairing[] {
    return this.state.bracket[this.state.round]!;
  }

  private running(): Duel[] {
    return this.state.duels.filter(({ closesAt }) => closesAt === null);
  }

  private tell({ table }: Duel, event: Exclude<Event, { type: 'action' }>): Table {
    return this.tables.tell(table, event, this.ctx);
  }

  private act({ seat, action, reactionMs }: Event & { type: 'action' }): Refusal | undefined {
    const { state } = this;
    if (action.type === 'predict') return this.predict(seat, action.winner);
    if (action.type === 'skip') {
      if (state.phase !== 'draw') return refuse('late');
      this.endPhase();
      return;
    }
    const isOwner = action.type === 'direct';
    if (isOwner && !this.tables.mode.actionsFor?.owner?.includes(action.action.type))
      return refuse('malformed');
    const duel = state.duels.find(({ table }) => table.id === action.table);
    // The owner may still hide a picture in a duel's result.
    if (!duel || (duel.closesAt !== null && !isOwner)) return refuse('late');
    const sender = { seat, isOwner, reactedAt: state.startedAt + reactionMs };
    const table = this.tables.act(duel.table, action, sender, this.ctx);
    if (table instanceof Refusal) return table;
    this.update(duel, table);
  }

  private predict(by: SeatId, winner: SeatId): Refusal | undefined {
    const { state } = this;
    const pairing = pairingOf(this.round, winner);
    if (!pairing) return refuse('malformed');
    if (!state.mayPredict || pairing.winner !== null) return refuse('predictions-closed');
    if (playsIn(this.round, by)) return refuse('still-playing');
    const { round } = state;
    const others = state.predictions.filter(
      (old) => old.by !== by || old.round !== round || !pairing.sides.includes(old.winner),
    );
    state.predictions = [...others, { by, round, winner }];
  }

  private enter(phase: State['phase'], durationMs: number): void {
    const { now } = this.ctx;
    Object.assign(this.state, { phase, startedAt: now, endsAt: now + durationMs });
  }

  private endPhase(): void {
    if (this.state.phase === 'results') this.state.over = true;
    else {
      this.enter('duels', PREDICT_MS);
      this.round.forEach(({ winner }, place) => winner === null && this.open(place));
    }
  }

  private open(pairing: number): void {
    const { state, ctx } = this;
    const seats = this.round[pairing]!.sides.map((id) => state.seats.find((s) => s.id === id)!);
    const gone = seats.filter(({ id }) => ctx.presence(id) === 'left').map(({ id }) => id);
    if (gone.length > 0) return this.walkOver(pairing, gone);
    const table = this.tables.open(state.tablesOpened++, state.settings, seats, ctx);
    if (table instanceof Refusal) throw new Error(`A duel cannot begin: ${table.reason}`);
    state.duels.push({ pairing, table, closesAt: null });
  }

  private update(duel: Duel, table: Table): void {
    const { state, ctx } = this;
    const isNewPhase = table.keySince !== duel.table.keySince;
    const hasChanged = table !== duel.table;
    duel.table = table;
    if (duel.closesAt !== null || !hasChanged) return;
    const result = this.tables.mode.result(table.state, ctx.content);
    if (!result && !this.tables.mode.isOver(table.state)) {
      const idle = table.seats.filter((seat) => idleMsAt(table, seat, ctx) >= IDLE_FORFEIT_MS);
      if (isNewPhase && idle.length > 0) this.walkOver(duel.pairing, idle);
      return;
    }
    duel.closesAt = ctx.now + VERDICT_MS;
    const records = table.seats.flatMap((seat) => {
      const record = this.tables.mode.record?.(table.state, seat, ctx.content);
      return record ? [{ seat, table: table.id, record }] : [];
    });
    state.records = [...state.records, ...records];
    const winners = result ? winnersOf(result) : [];
    if (winners.length === 1) this.decide(duel.pairing, winners[0]!, 'duel');
    else this.settleTie(duel);
  }

  /** A first tie between two who are here stays undecided, and is played again. */
  private settleTie({ pairing, table }: Duel): void {
    const here = table.seats.filter((seat) => this.ctx.presence(seat) === 'here');
    if (here.length === 1) this.decide(pairing, here[0]!, 'walkover');
    else if (here.length === 0 || this.round[pairing]!.replayed) this.drawLot(pairing, table.seats);
    else this.round[pairing]!.replayed = true;
  }

  private drawLot(pairing: number, seats: SeatId[]): void {
    const staying = seats.filter((seat) => this.ctx.presence(seat) !== 'left');
    this.decide(pairing, this.ctx.random.pick(staying.length > 0 ? staying : seats), 'lot');
  }

  private walkOver(pairing: number, missing: SeatId[]): void {
    const seats = this.round[pairing]!.sides as SeatId[];
    const winner = seats.find((seat) => !missing.includes(seat));
    if (winner === undefined) this.drawLot(pairing, seats);
    else this.decide(pairing, winner, 'walkover');
    this.state.duels = this.state.duels.filter((duel) => duel.pairing !== pairing);
  }

  private decide(pairing: number, winner: SeatId, by: Pairing['by']): void {
    decide(this.state.bracket, this.state.round, pairing, winner, by);
  }

  private runRound(): void {
    const { state, ctx } = this;
    if (ctx.now >= state.endsAt) state.mayPredict = false;
    const closed = state.duels.filter(({ closesAt }) => closesAt !== null && closesAt <= ctx.now);
    state.duels = state.duels.filter((duel) => !closed.includes(duel));
    for (const { pairing, table } of closed) {
      // Only now, when the owner has had the chance to hide a picture.
      const { highlights = [] } = this.tables.mode.result(table.state, ctx.content) ?? {};
      state.highlights = [...highlights, ...state.highlights].slice(0, MAX_HIGHLIGHTS);
      if (this.round[pairing]!.winner === null) this.open(pairing);
    }
    this.forfeit();
    if (state.duels.length > 0) return;
    if (state.round + 1 === state.bracket.length) return void this.showResults();
    state.round++;
    state.mayPredict = true;
    this.enter('draw', DRAW_MS);
  }

  /** Leaving forfeits a duel at once, and staying away after a while. */
  private forfeit(): void {
    const { state, ctx } = this;
    const forfeitOf = (seat: SeatId): State['forfeits'] => {
      if (ctx.presence(seat) === 'left') return [{ seat, at: ctx.now }];
      if (ctx.presence(seat) !== 'away') return [];
      return [
        state.forfeits.find((old) => old.seat === seat) ?? { seat, at: ctx.now + FORFEIT_MS },
      ];
    };
    state.forfeits = this.running().flatMap(({ pairing, table }) => {
      const forfeits = table.seats.flatMap(forfeitOf);
      const missing = forfeits.filter(({ at }) => at <= ctx.now).map(({ seat }) => seat);
      if (missing.length === 0) return forfeits;
      this.walkOver(pairing, missing);
      return [];
    });
  }
}
