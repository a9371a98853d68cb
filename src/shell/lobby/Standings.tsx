import type { VNode } from 'preact';
import { winnersOf } from '../../engine';
import { findMode } from '../../modes/catalogue';
import { celebrated } from '../../kit/results/ui/celebrated';
import { Card, isOnPodium, Ranking, say } from '../../ui';
import { ReportLink } from '../../features/classroom/reports/ReportLink';
import type { SeatProps } from '../session/seat';
import { PartyCard } from '../../features/party/show/parts';
import { LastResults } from './LastResults';
import { strings } from './strings';

const USUAL_ROWS = 3;
/** Of a large tie. The results have everyone. */
const MOST_ROWS = 8;

/** The party night's table, or else how the last match ended. */
export function Standings({ seat }: SeatProps): VNode | null {
  const t = strings();
  const { lastMatch, party } = seat.room;
  if (party) return <PartyCard seat={seat} />;
  if (!lastMatch) return null;
  const card = findMode(lastMatch.mode)?.card;
  const { broken } = lastMatch;
  const shown = celebrated(lastMatch, seat.player);
  const { ranking } = shown;
  const isWon = winnersOf(lastMatch).length > 0;
  const limit = isWon ? Math.min(MOST_ROWS, ranking.filter(isOnPodium).length) : USUAL_ROWS;
  return (
    <Card class="last-match" title={card ? `${t.lastMatch}: ${say(card.name)}` : t.lastMatch}>
      {ranking.length > 0 && (
        <Ranking
          ranking={ranking}
          player={seat.player}
          me={seat.me}
          limit={limit}
          hasNoMedals={!isWon}
        />
      )}
      {shown !== lastMatch && <p class="small">{t.withoutBots}</p>}
      {ranking.length > 0 && !isWon && <p class="muted">{t.noWinner}</p>}
      {(broken || ranking.length === 0) && <p class="muted">{broken ? t.broken : t.noResult}</p>}
      <div class="chips">
        <LastResults seat={seat} />
        <ReportLink seat={seat} />
      </div>
    </Card>
  );
}
