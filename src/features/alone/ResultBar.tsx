import type { VNode } from 'preact';
import { commaList, Badge, Button, formatNumber, dottedList } from '../../ui';
import { botLevelOf } from '../../shell/session/players';
import type { RoomProps } from '../../shell/visit/context';
import { tallyAfter } from '../../shell/results/counting';
import { useReveal } from '../../shell/match/Reveal';
import { t } from './messages';
import { t as lobbyText } from '../../shell/lobby/messages';

interface ResultBarProps extends RoomProps {
  onAgain(): void;
  onChoose(): void;
}

/** Under the results of a game alone: the best so far, and the way to the next. */
export function ResultBar({ context, onAgain, onChoose }: ResultBarProps): VNode | null {
  const level = botLevelOf(context.members);
  const tally = tallyAfter(context.match!.id);
  if (useReveal(context) !== null) return null;
  const seats = context.room.seated.length;
  const { place = null, bests = {}, wins = 0, played = 0 } = tally?.after ?? {};
  // In a duel, the place says no more than the wins do. Without a rival there is neither.
  const best = [
    seats > 2 && place !== null && t.place({ place }),
    seats !== 2 && bests.score !== undefined && t.points({ points: formatNumber(bests.score) }),
  ].filter((record) => record !== false);
  const facts = [
    best.length > 0 && t.best({ records: commaList(best) }),
    seats > 1 && t.wins({ wins, played }),
  ];
  return (
    <div class="result-bar">
      {tally && (
        <p data-best>
          {tally.isNewBest && best.length > 0 && <Badge tone="brand">{t.newBest}</Badge>}{' '}
          {dottedList(facts)}
        </p>
      )}
      <Button
        icon="gear"
        aria-label={t.change({ level: lobbyText.levels[level] })}
        onClick={onChoose}
      >
        {lobbyText.levels[level]}
      </Button>
      <Button variant="primary" icon="play" onClick={onAgain}>
        {t.again}
      </Button>
    </div>
  );
}
