import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Button, Icon, nameOf, PlayerName, playSound } from '../../../ui';
import { playsIn } from '../bracket';
import type { Pairing } from '../state';
import { predict, predictedBy } from './predictions';
import { namesOf, presentRound, type Props } from './wording';
import { t } from './messages';

export const mayPredict = ({ view, me, tv }: Props): boolean =>
  view.mayPredict && !tv && !playsIn(presentRound(view), me);

interface DuelsProps extends Props {
  onWatch(pairing: number): void;
}

function Contender({
  seat,
  pairing,
  ...props
}: DuelsProps & { seat: SeatId; pairing: Pairing }): VNode {
  const { view, player } = props;
  const predicted = predictedBy(props);
  const backers = view.predictions.filter(({ winner }) => winner === seat).length;
  function call(): void {
    playSound('submit');
    void predict(props, seat);
  }
  return (
    <button
      type="button"
      class="cup-contender"
      aria-label={t.predictFor({ name: nameOf(player(seat)) })}
      aria-pressed={predicted.includes(seat)}
      data-lost={pairing.winner !== null && pairing.winner !== seat}
      disabled={!mayPredict(props) || pairing.winner !== null}
      onClick={call}
    >
      <PlayerName player={player(seat)} avatar />
      <small>
        {predicted.includes(seat) && <Icon name="star" />}
        {pairing.winner === seat ? t.won : backers > 0 && t.backers({ count: backers })}
      </small>
    </button>
  );
}

/** The present round's duels, to predict and to watch. */
export function Duels(props: DuelsProps): VNode {
  const { view, onWatch } = props;
  return (
    <ul class="cup-duels" aria-label={t.duels} tabIndex={0}>
      {presentRound(view).map(
        (pairing, place) =>
          pairing.by !== 'bye' && (
            <li key={place}>
              {pairing.sides.map((seat) => (
                <Contender {...props} seat={seat!} pairing={pairing} />
              ))}
              <Button
                variant="action"
                icon="eye"
                label={t.watch(namesOf(props, pairing))}
                disabled={!view.duels.some((duel) => duel.pairing === place)}
                onClick={() => onWatch(place)}
              />
            </li>
          ),
      )}
    </ul>
  );
}
