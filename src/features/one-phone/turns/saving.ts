import * as v from 'valibot';
import { readSnapshot, type Snapshot } from '../../../engine';
import { IndexSchema, SeatsSchema } from '../../../kit/phases';
import { Phone } from './phone';
import { matchAt, type Game } from './tasks';

/** Only its mode can check a snapshot. */
export const SavedPhoneSchema = v.object({
  match: v.unknown(),
  round: v.nullable(
    v.pipe(
      v.object({
        order: SeatsSchema,
        asked: SeatsSchema,
        isPublic: v.boolean(),
        isAloud: v.boolean(),
        start: v.unknown(),
        look: v.unknown(),
        turn: IndexSchema,
        own: v.unknown(),
        spentMs: v.number(),
      }),
      v.check(({ order, turn }) => turn < order.length),
    ),
  ),
});
export type SavedPhone = v.InferOutput<typeof SavedPhoneSchema>;

export const savePhone = ({ match, round }: Phone): SavedPhone => ({
  match: match.snapshot(),
  round,
});

export function restorePhone(game: Game, saved: SavedPhone): Phone | 'damaged' | 'newer' {
  const { round } = saved;
  const stored = round
    ? [saved.match, round.start, round.own, ...(round.look ? [round.look] : [])]
    : [saved.match];
  const read = stored.map((snapshot) => readSnapshot(game.mode, snapshot));
  const fault = read.find((snapshot) => typeof snapshot === 'string');
  if (fault) return fault;
  const [match, start, own, look = null] = read as [Snapshot, Snapshot, Snapshot, Snapshot?];
  return new Phone(game, matchAt(game, match), round && { ...round, start, own, look });
}
