import * as v from 'valibot';
import { defineShelf } from '../../../../storage';
import { gamesSchema, rungsAfter, type Rung } from '../progress';

/** Keyed by match, so that a record which is delivered twice counts once, and backups add up. */
const shelf = defineShelf({ name: 'wheels-ladder', version: 1, schema: gamesSchema });

export async function keepGames(record: unknown, matchId: string): Promise<void> {
  if (v.is(gamesSchema, record)) await shelf.put(matchId, record);
}

export async function readRungs(): Promise<Rung[]> {
  const readings = await shelf.atHand.list();
  return rungsAfter(readings.flatMap((reading) => (reading.status === 'ok' ? reading.value : [])));
}
