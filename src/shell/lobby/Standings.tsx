import type { VNode } from 'preact';
import { winnersOf } from '../../engine';
import { findMode } from '../../modes/catalogue';
import { celebrated } from '../../kit/results/ui/celebrated';
import { Card, isOnPodium, Ranking } from '../../ui';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { LastResults } from './LastResults';
import { modeName } from '../modes/names';
import { t } from './messages';

const USUAL_ROWS = 3;
/** A large tie is cut off here. The full results list everyone. */
const MOST_ROWS = 8;

export const Standings = ({ context }: RoomProps): VNode => (
  <Slot name="standings" context={context}>
    <LastMatch context={context} />
  </Slot>
);

function LastMatch({ context }: RoomProps): VNode | null {
  const { lastMatch } = context.room;
  if (!lastMatch) return null;
  const card = findMode(lastMatch.mode)?.card;
  const { broken } = lastMatch;
  const shown = celebrated(lastMatch, context.player);
  const { ranking } = shown;
  const isWon = winnersOf(lastMatch).length > 0;
  const limit = isWon ? Math.min(MOST_ROWS, ranking.filter(isOnPodium).length) : USUAL_ROWS;
  return (
    <Card
      class="last-match"
      title={card ? t.lastMatchOf({ game: modeName(card.id) }) : t.lastMatch}
    >
      {ranking.length > 0 && (
        <Ranking
          ranking={ranking}
          player={context.player}
          me={context.me}
          limit={limit}
          hasNoMedals={!isWon}
        />
      )}
      {shown !== lastMatch && <p class="small">{t.withoutBots}</p>}
      {ranking.length > 0 && !isWon && <p class="muted">{t.noWinner}</p>}
      {(broken || ranking.length === 0) && <p class="muted">{broken ? t.broken : t.noResult}</p>}
      <div class="chips">
        <LastResults context={context} />
        <Slot name="resultButtons" context={context} />
      </div>
    </Card>
  );
}
