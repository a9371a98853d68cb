// Several matches of one mode inside the state of another, such as the duels of a cup.
// The outer mode keeps one phase key while its tables play, and each table has a key of its own.
import * as v from 'valibot';
import type { BotContext, BotMove, Context, MatchEvent, Mode, Seat, SeatId } from './contract';
import { Refusal, refuse } from './refusal';
import { SeatIdSchema } from './snapshot';

type AnyAction = { type: string };
type AnyView = { phase: string };

/** A room calls a device idle when it has gone untouched for this long. */
const IDLE_MS = 60_000;
/** A bot is woken by the outer phase key alone, so it looks at its table this often. */
const BOT_GLANCE_MS = 400;

export interface Table<State = unknown> {
  /** Never used twice in a match. */
  id: number;
  seats: SeatId[];
  state: State;
  /** When its phase key last changed. */
  keySince: number;
  /** Who has acted under that key. */
  acted: SeatId[];
  /** For each of `seats`, when it last waited for the others. Time spent waiting does not make it idle. */
  waitedUntil: number[];
}

export interface TableView<View = AnyView> {
  id: number;
  key: string;
  view: View;
}

/** An action with the table and the key that its sender saw. */
export interface TableAction<Action = AnyAction> {
  table: number;
  key: string;
  action: Action;
}

export interface TableMemory {
  id: number;
  key: string;
  thinkAt: number | null;
  own: unknown;
}

const TableIdSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export const tableSchema = <State>(
  state: v.GenericSchema<unknown, State>,
): v.GenericSchema<unknown, Table<State>> =>
  v.object({
    id: TableIdSchema,
    seats: v.array(SeatIdSchema),
    state,
    keySince: v.number(),
    acted: v.array(SeatIdSchema),
    waitedUntil: v.array(v.number()),
  }) as never;

export const tableViewSchema = <View>(
  view: v.GenericSchema<unknown, View>,
): v.GenericSchema<unknown, TableView<View>> =>
  v.object({ id: TableIdSchema, key: v.string(), view }) as never;

export const tableActionSchema = <const Type extends string, Action>(
  type: Type,
  action: v.GenericSchema<unknown, Action>,
): v.ObjectSchema<
  {
    type: v.LiteralSchema<Type, undefined>;
    table: v.GenericSchema<unknown, number>;
    key: v.GenericSchema<unknown, string>;
    action: v.GenericSchema<unknown, Action>;
  },
  undefined
> => v.object({ type: v.literal(type), table: TableIdSchema, key: v.string(), action });

/** Addresses an action to the table on screen. */
export const addressed = <Action>(
  { id, key }: TableView<unknown>,
  action: Action,
): TableAction<Action> => ({ table: id, key, action });

/** How long a seat has been idle at this table without having to wait. 0 if it is not idle. */
export function idleMsAt(table: Table, seat: SeatId, ctx: Context<unknown>): number {
  if (ctx.presence(seat) !== 'idle') return 0;
  return ctx.now - (table.waitedUntil[table.seats.indexOf(seat)] ?? 0);
}

/** Runs tables of one mode. Like rules, it never changes the table that it is given. */
export class Tables<State, Action extends AnyAction, View extends AnyView, Settings, Content> {
  /** Everyone who watches a table gets the same object, which keeps patches cheap. */
  private readonly watched = new WeakMap<Table<State>, TableView<View>>();

  constructor(readonly mode: Mode<State, Action, View, Settings, Content, unknown, string>) {}

  /** A mode expects everyone to be here at its start, so it is then told of those who are not. */
  open(
    id: number,
    settings: Settings,
    seats: Seat[],
    ctx: Context<Content>,
  ): Table<State> | Refusal {
    const state = this.mode.setup(settings, seats, { ...ctx, presence: () => 'here' });
    if (state instanceof Refusal) return state;
    const table = {
      id,
      seats: seats.map((seat) => seat.id),
      state,
      keySince: ctx.now,
      acted: [],
      waitedUntil: seats.map(() => ctx.now),
    };
    return table.seats.reduce<Table<State>>((told, seat) => {
      const presence = ctx.presence(seat);
      if (presence !== 'away' && presence !== 'left') return told;
      return this.tell(told, { type: presence === 'away' ? 'away' : 'leave', seat }, ctx);
    }, table);
  }

  wakeAt({ state }: Table<State>): number {
    return (this.mode.isOver(state) ? null : this.mode.wakeAt(state)) ?? Infinity;
  }

  /** Passes on a wake that is due at this table, or a change of presence at one of its seats. */
  tell(
    table: Table<State>,
    event: Exclude<MatchEvent<Action>, { type: 'action' }>,
    ctx: Context<Content>,
  ): Table<State> {
    const concerns =
      event.type === 'wake' ? this.wakeAt(table) <= ctx.now : table.seats.includes(event.seat);
    if (!concerns || this.mode.isOver(table.state)) return table;
    const next = this.apply(table, event, ctx);
    if (!(next instanceof Refusal)) return next;
    if (event.type === 'wake') throw new Error(`${this.mode.id} refused its wake`);
    return table;
  }

  /**
   * Makes the checks that a match makes of an action, with the table's seats and key.
   * `reactedAt` is when the outer phase began, plus the reaction time that came with the action.
   */
  act(
    table: Table<State>,
    { key, action }: Omit<TableAction<Action>, 'table'>,
    { seat, isOwner, reactedAt }: { seat: SeatId; isOwner: boolean; reactedAt: number },
    ctx: Context<Content>,
  ): Table<State> | Refusal {
    const { mode } = this;
    if (mode.isOver(table.state) || key !== mode.phaseKey(table.state)) return refuse('late');
    const isSeated = table.seats.includes(seat);
    if (mode.actionsFor?.owner?.includes(action.type)) {
      if (!isOwner) return refuse('not-owner');
    } else if (!isSeated && !mode.actionsFor?.spectators?.includes(action.type)) {
      return refuse('not-seated');
    }
    const acted = isSeated && !table.acted.includes(seat) ? [...table.acted, seat] : table.acted;
    const reactionMs = Math.max(0, reactedAt - table.keySince);
    return this.apply({ ...table, acted }, { type: 'action', seat, action, reactionMs }, ctx);
  }

  /** Null if the mode does not take the latecomer. */
  seatLatecomer(table: Table<State>, seat: SeatId, ctx: Context<Content>): Table<State> | null {
    const state = this.mode.seatLatecomer?.(table.state, seat, ctx) ?? null;
    if (state === null) return null;
    const waitedUntil = [...table.waitedUntil, ctx.now];
    return { ...table, state, seats: [...table.seats, seat], waitedUntil };
  }

  /** Anyone who does not sit at the table gets its spectators' view. */
  view(table: Table<State>, seat: SeatId | null, content: Content): TableView<View> {
    const { id, state } = table;
    const viewOf = (viewer: SeatId | null): TableView<View> => ({
      id,
      key: this.mode.phaseKey(state),
      view: this.mode.view(state, viewer, content),
    });
    if (seat !== null && table.seats.includes(seat)) return viewOf(seat);
    if (!this.watched.has(table)) this.watched.set(table, viewOf(null));
    return this.watched.get(table)!;
  }

  /** Lets the mode's bot think when it would in a match of its own. */
  bot(
    shown: TableView<View>,
    memory: TableMemory | null,
    ctx: BotContext<Content>,
  ): BotMove<TableAction<Action>, TableMemory> {
    const { id, key, view } = shown;
    const before = memory?.id === id ? memory : null;
    const lookAgain = (thinkAt: number | null): number =>
      Math.min(BOT_GLANCE_MS, (thinkAt ?? Infinity) - ctx.now);
    if (before?.key === key && (before.thinkAt ?? Infinity) > ctx.now)
      return { againInMs: lookAgain(before.thinkAt) };

    const own = before?.own ?? null;
    const { action, memory: next = own, againInMs } = this.mode.bot(view, own, ctx);
    const thinkAt = againInMs === undefined ? null : ctx.now + Math.max(1, Math.round(againInMs));
    return {
      ...(action && { action: addressed(shown, action) }),
      memory: { id, key, thinkAt, own: next },
      againInMs: lookAgain(thinkAt),
    };
  }

  private apply(
    table: Table<State>,
    event: MatchEvent<Action>,
    ctx: Context<Content>,
  ): Table<State> | Refusal {
    const { mode } = this;
    // The room sees only the outer phase key, and so takes waiting at a table for idleness.
    const presence: Context['presence'] = (seat) =>
      ctx.presence(seat) === 'idle' && idleMsAt(table, seat, ctx) < IDLE_MS
        ? 'here'
        : ctx.presence(seat);
    const state = mode.reduce(table.state, event, { ...ctx, presence });
    if (state instanceof Refusal) return state;
    if (state === table.state) return table;
    if (mode.phaseKey(state) === mode.phaseKey(table.state)) return { ...table, state };
    const waitedUntil = table.seats.map((seat, place) =>
      table.acted.includes(seat) ? ctx.now : table.waitedUntil[place]!,
    );
    return { ...table, state, keySince: ctx.now, acted: [], waitedUntil };
  }
}
