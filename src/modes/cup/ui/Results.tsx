import type { VNode } from 'preact';
import { Icon, nameOf, Ranking } from '../../../ui';
import { Results } from '../../../kit/results/ui';
import { championOf } from '../bracket';
import { Bracket, BracketButton } from './Bracket';
import type { Props } from './wording';
import { t } from './messages';

const PREDICTORS_SHOWN = 3;

export function CupResults(props: Props): VNode {
  const { view, me, player, tv } = props;
  const { bracket, predictors, round } = view;
  const champion = championOf(bracket);
  const crowned =
    champion === me ? t.youAreChampion : t.champion({ name: nameOf(player(champion ?? 0)) });
  const content = (
    <div class="cup-record">
      <Bracket {...props} from={Math.max(0, round - 1)} />
      {predictors.length > 0 && (
        <section>
          <h3>{t.predictors}</h3>
          <Ranking
            ranking={predictors}
            player={player}
            me={me}
            limit={PREDICTORS_SHOWN}
            detail={({ score }) => (
              <>
                <Icon name="star" /> {score}
              </>
            )}
          />
        </section>
      )}
    </div>
  );
  return (
    <Results
      screen={props}
      class="cup-results"
      title={champion === null ? t.endedEarly : crowned}
      extra={{ name: t.bracket, icon: 'trophy', content }}
    >
      {!tv && <BracketButton {...props} />}
    </Results>
  );
}
