import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Badge, Button, formatNumber } from '../../ui';
import { strings as lobbyStrings } from '../lobby/strings';
import type { SeatProps } from '../play/seat';
import { useReveal } from '../show/Reveal';
import { countResult } from './opponents';
import { strings } from './strings';

interface ResultBarProps extends SeatProps {
  onAgain(): void;
  onChoose(): void;
}

/** Under the results of a game alone: the best so far, and the way to the next. */
export function ResultBar({ seat, onAgain, onChoose }: ResultBarProps): VNode | null {
  const t = strings();
  const { id, key, mode, ending } = seat.match!;
  const level = seat.members.find(({ bot }) => bot)?.bot ?? 'easy';
  const mine = ending!.ranking.find((row) => row.seat === seat.me);
  const best = useMemo(() => mine && countResult(mode, level, `${id} ${key}`, mine), [id, key]);
  if (useReveal(seat) !== null) return null;
  // In a duel, the place says no more than the wins do.
  const figures = best &&
    seat.room.seated.length > 2 && [
      t.place(best.place),
      best.score !== null && t.points(formatNumber(best.score)),
    ];
  return (
    <div class="result-bar">
      {best && (
        <p data-best>
          {best.isNew && <Badge tone="brand">{t.newBest}</Badge>}{' '}
          {figures && `${t.best}: ${figures.filter(Boolean).join(', ')} · `}
          {t.wins(best.wins, best.played)}
        </p>
      )}
      <Button icon="gear" aria-label={t.change(lobbyStrings().levels[level])} onClick={onChoose}>
        {lobbyStrings().levels[level]}
      </Button>
      <Button variant="primary" icon="play" onClick={onAgain}>
        {t.again}
      </Button>
    </div>
  );
}
