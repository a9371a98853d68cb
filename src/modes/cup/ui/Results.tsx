import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { asItCounts, Confetti, Icon, nameOf, playSound, Podium, Ranking, Timer } from '../../../ui';
import { championOf } from '../bracket';
import { Bracket, BracketButton } from './Bracket';
import type { Props } from './standing';
import { strings } from './strings';

export function Results(props: Props): VNode {
  const { view, me, player, now, tv } = props;
  const { bracket, predictors, round } = view;
  const ranking = asItCounts(view.ranking, player);
  const t = strings();
  const champion = championOf(bracket);
  const own = ranking.findIndex(({ seat }) => seat === me);
  useEffect(() => playSound(champion === null ? 'reveal' : 'win'), []);
  const crowned = champion === me ? t.youAreChampion : t.champion(nameOf(player(champion ?? 0)));
  return (
    <div class="cup cup-results">
      {champion !== null && <Confetti />}
      <div class="cup-honours">
        <h2 class="pop-in">{champion === null ? t.endedEarly : crowned}</h2>
        {champion !== null && <Podium ranking={ranking} player={player} me={me} />}
        {(own > 2 || (own >= 0 && champion === null)) && (
          <p class="cup-news">{t.yourPlace(ranking[own]!.place, ranking.length)}</p>
        )}
        <footer>
          <Timer endsAt={view.endsAt} now={now} quiet />
          {!tv && <BracketButton {...props} />}
        </footer>
      </div>
      <div class="cup-record">
        <Bracket {...props} from={Math.max(0, round - (tv ? 2 : 1))} />
        {predictors.length > 0 && (
          <section>
            <h3>{t.predictors}</h3>
            <Ranking
              ranking={predictors}
              player={player}
              me={me}
              limit={3}
              detail={({ score }) => (
                <>
                  <Icon name="star" /> {score}
                </>
              )}
            />
          </section>
        )}
      </div>
    </div>
  );
}
