// Steps for a game whose players sit at tables that each go at their own pace.
import { Refusal, refuse, type Seat } from '../../../../engine';
import type { Table, Tables } from '../../../../engine/tables';
import type { Content, Ctx } from '../model/content';
import type { CommonSettings } from '../model/settings';
import type { Action, Game, Reason, WordEvent } from '../model/state';
import type { View } from '../model/view';

export type WordTables = Tables<Game, Action, View, CommonSettings, Content>;

/** A table's id is its place in `game.tables`. */
export function openTable(tables: WordTables, game: Game, seats: Seat[], ctx: Ctx): void {
  const table = tables.open(game.tables.length, game.settings, seats, ctx);
  if (table instanceof Refusal) throw new Error(`A table cannot begin: ${table.reason}`);
  game.tables.push(table);
}

export function replaceTable(game: Game, table: Table<Game>): void {
  const hasPlayed = table.state.log.length > game.tables[table.id]!.state.log.length;
  if (hasPlayed) game.order = [...game.order, table.id];
  game.tables[table.id] = table;
}

/** Gives an event to the tables that it concerns. The owner's `next` goes to all that wait for it. */
export function playAtTables(
  tables: WordTables,
  game: Game,
  event: WordEvent,
  ctx: Ctx,
): Refusal<Reason> | null {
  if (event.type !== 'action') {
    for (const table of game.tables) replaceTable(game, tables.tell(table, event, ctx));
    return null;
  }
  const { seat, action, reactionMs } = event;
  const sender = { seat, isOwner: action.type === 'next', reactedAt: game.startedAt + reactionMs };
  if (action.type === 'next' && game.settings.ownerPaced) {
    for (const table of game.tables) {
      const key = tables.mode.phaseKey(table.state);
      const next = tables.act(table, { key, action }, sender, ctx);
      if (!(next instanceof Refusal)) replaceTable(game, next);
    }
    return null;
  }
  if (action.type !== 'table' && action.type !== 'rule') return refuse('late');
  // An owner who plays alone overrules their own answer.
  const table = game.tables.find(({ id, seats }) =>
    action.type === 'table' ? id === action.table : seats.includes(seat),
  );
  if (!table) return refuse('malformed');
  const atTable =
    action.type === 'table' ? action : { key: tables.mode.phaseKey(table.state), action };
  const next = tables.act(table, atTable, sender, ctx);
  if (next instanceof Refusal) return next as Refusal<Reason>;
  replaceTable(game, next);
  return null;
}

export const nextWakeAt = (tables: WordTables, game: Game): number =>
  Math.min(...game.tables.map((table) => tables.wakeAt(table)));

export const isDone = ({ state }: Table<Game>): boolean => state.phase === 'results';
