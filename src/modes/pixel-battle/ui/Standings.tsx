import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Confetti, PlayerPicture, playSound, Podium, Ranking, say, Timer } from '../../../ui';
import { titleOf } from '../standings';
import type { PhaseProps } from './parts';
import { strings } from './strings';

/** The end of a match with several prompts. */
export function Standings({ view, me, player, now }: PhaseProps<'standings'>): VNode {
  const { totals, winners } = view;
  const t = strings();
  useEffect(() => playSound('win'), []);
  const detail = ({ score }: (typeof totals)[number]): string => t.points(score);
  return (
    <div class="battle-results">
      <Confetti />
      <div class="battle-stage">
        <h2 class="battle-prompt battle-prompt-text">{t.afterPrompts(view.heats)}</h2>
        <Podium ranking={totals} me={me} player={player} detail={detail} />
      </div>
      <div class="battle-gallery">
        <ul class="battle-winners" aria-label={t.winners}>
          {winners.map(({ prompt, seat, picture }, index) => (
            <li key={index}>
              <PlayerPicture picture={picture} seat={seat} label={say(titleOf(prompt))} />
            </li>
          ))}
        </ul>
        <Ranking ranking={totals} me={me} player={player} detail={detail} />
        <div class="battle-foot">
          <Timer endsAt={view.endsAt} now={now} totalMs={view.durationMs} quiet />
        </div>
      </div>
    </div>
  );
}
