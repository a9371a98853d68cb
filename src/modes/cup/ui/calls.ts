// All spectators get the same view, so a device without a seat remembers its own predictions.
import * as v from 'valibot';
import type { SeatId } from '../../../engine';
import { preference } from '../../../ui';
import { pairingOf, pointsFor } from '../bracket';
import { presentRound, type Props } from './standing';

const CallsSchema = v.object({
  matchId: v.string(),
  calls: v.array(v.object({ round: v.number(), winner: v.number() })),
});
type Calls = v.InferOutput<typeof CallsSchema>['calls'];

const remembered = preference('cup-predictions', { matchId: '', calls: [] as Calls }, (value) =>
  v.is(CallsSchema, value),
);

const callsIn = (matchId: string): Calls =>
  remembered.value.matchId === matchId ? remembered.value.calls : [];

/** Whom this device has predicted in the present round. */
export const predictedBy = ({ view, me, matchId }: Props): SeatId[] =>
  me !== null
    ? view.predicted
    : callsIn(matchId).flatMap(({ round, winner }) => (round === view.round ? [winner] : []));

export const ownPoints = ({ view, me, matchId }: Props): number =>
  me !== null
    ? (view.predictors.find(({ seat }) => seat === me)?.score ?? 0)
    : callsIn(matchId).reduce((sum, call) => sum + pointsFor(view.bracket, call), 0);

export async function predict({ view, me, matchId, send }: Props, winner: SeatId): Promise<void> {
  const refusal = await send({ type: 'predict', winner });
  if (refusal || me !== null) return;
  const { round } = view;
  const { sides } = pairingOf(presentRound(view), winner)!;
  const others = callsIn(matchId).filter(
    (call) => call.round !== round || !sides.includes(call.winner),
  );
  remembered.value = { matchId, calls: [...others, { round, winner }] };
}
