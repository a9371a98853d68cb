import type { VNode } from 'preact';
import { Avatar, Icon, PlayerName } from '../../../../ui';
import { resultText } from '../../../../kit/results/ui';
import { raceToTopCard } from '../../cards';
import type { RaceView } from '../rules';
import { defineScreens } from '../../shared/ui/define';
import { isRoomy, markOf, onStage } from '../../shared/ui/parts/helpers';
import type { Props } from '../../shared/ui/parts/contract';
import { CHOICES_ART, CLOCK_ART } from '../../shared/ui/parts/pictures';
import { t } from './messages';
import './track.css';

function Track({ view, me, player }: Props<RaceView>): VNode {
  const { players, own } = view;
  const runners = onStage(view, isRoomy() ? 10 : 4, [me]);
  const mine = players.find(({ seat }) => seat === me);
  const place = mine && 1 + players.filter(({ score }) => score > mine.score).length;
  return (
    <div class="race">
      <ul class="race-track">
        {runners.map(({ seat, score }) => (
          <li
            key={seat}
            class="race-lane"
            style={{ '--done': score / own.target }}
            data-me={seat === me}
            data-mark={markOf(view, seat)}
          >
            <PlayerName player={player(seat)} you={seat === me} />
            <div class="race-way">
              <span class="race-runner">
                <Avatar player={player(seat)} size="100%" />
                {!view.reveal && view.answered.includes(seat) && (
                  <Icon name="lock" label={t.answered} />
                )}
              </span>
            </div>
            <b key={score} class="pop-in">
              {score}
            </b>
          </li>
        ))}
      </ul>
      {players.length > runners.length && (
        <p>
          {place
            ? resultText.yourPlace({ place, all: players.length })
            : t.runners({ all: players.length })}
        </p>
      )}
    </div>
  );
}

export const ui = defineScreens<RaceView, typeof t.settings>({
  id: raceToTopCard.id,
  Stage: Track,
  heading: ({ own }) => t.firstTo({ target: own.target }),
  howTo: { art: [CHOICES_ART, raceToTopCard.art, CLOCK_ART], lines: () => t.howTo },
  settingLabels: () => t.settings,
});
