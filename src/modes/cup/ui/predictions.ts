// All spectators get the same view, so a device without a seat remembers its own predictions.
import * as v from 'valibot';
import type { SeatId } from '../../../engine';
import { preference } from '../../../ui';
import { pairingOf, pointsFor } from '../bracket';
import { presentRound, type Props } from './wording';

const PredictionsSchema = v.object({
  matchId: v.string(),
  calls: v.array(v.object({ round: v.number(), winner: v.number() })),
});
type Predictions = v.InferOutput<typeof PredictionsSchema>['calls'];

const remembered = preference(
  'cup-predictions',
  { matchId: '', calls: [] as Predictions },
  (value) => v.is(PredictionsSchema, value),
);

const predictionsIn = (matchId: string): Predictions =>
  remembered.value.matchId === matchId ? remembered.value.calls : [];

/** Whom this device has predicted in the present round. */
export const predictedBy = ({ view, me, matchId }: Props): SeatId[] =>
  me !== null
    ? view.predicted
    : predictionsIn(matchId).flatMap(({ round, winner }) => (round === view.round ? [winner] : []));

export const ownPoints = ({ view, me, matchId }: Props): number =>
  me !== null
    ? (view.predictors.find(({ seat }) => seat === me)?.score ?? 0)
    : predictionsIn(matchId).reduce((sum, call) => sum + pointsFor(view.bracket, call), 0);

export async function predict({ view, me, matchId, send }: Props, winner: SeatId): Promise<void> {
  const refusal = await send({ type: 'predict', winner });
  if (refusal || me !== null) return;
  const { round } = view;
  const { sides } = pairingOf(presentRound(view), winner)!;
  const others = predictionsIn(matchId).filter(
    (call) => call.round !== round || !sides.includes(call.winner),
  );
  remembered.value = { matchId, calls: [...others, { round, winner }] };
}
