import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MIN_PAINTED, isValidPicture } from '../../../pixels';
import { Badge, Button, formatNumber, nameOf, PlayerPicture } from '../../../ui';
import { playSound, Ranking } from '../../../ui';
import { FavouriteButton } from '../../../kit/pictures/ui';
import type { ViewOf } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { Clock, type PhaseProps } from './parts';
import { t } from './messages';

export function endingOf({ ending, solved }: ViewOf<'reveal'>): string {
  if (ending === 'some-solved') return t.someSolved({ count: solved.length });
  return ending === 'time' && solved.length === 0 ? t.nobody : t.endings[ending];
}

export function Reveal(props: PhaseProps<'reveal'>): VNode {
  const { view, me, tv, isOwner, player, now, send } = props;
  const { word, picture, artist, turn } = view.drawn;
  const solveOf = (seat: number | null) => view.solved.find((solve) => solve.seat === seat);
  useEffect(() => playSound(solveOf(me) ? 'correct' : 'reveal'), []);
  useEffect(() => {
    document.querySelector('.ranking-me')?.scrollIntoView({ block: 'nearest' });
  }, []);

  const gain = (seat: number): VNode | null => {
    if (seat === artist)
      return (
        <Badge tone="brand" icon="pencil">
          +{view.bonus}
        </Badge>
      );
    const solve = solveOf(seat);
    if (!solve) return null;
    const seconds = formatNumber(Math.floor(solve.tookMs / 100) / 10);
    return (
      <>
        <small class="muted">{t.seconds({ seconds })}</small>{' '}
        <Badge tone="success">+{solve.points}</Badge>
      </>
    );
  };
  const isTooSmall = artist === me && !view.skipped && picture !== null && !isValidPicture(picture);
  return (
    <div class="guesser-split">
      <div class="guesser-answer">
        <h2>
          <span class="guesser-line muted">
            {endingOf(view)} {word && t.wordWas}
          </span>
          {word && <span class="guesser-word guesser-word-large pop-in">{wordingOf(word)}</span>}
        </h2>
        <div class="guesser-easel">
          <PlayerPicture picture={picture} seat={artist} label={t.canvas} />
        </div>
      </div>
      <div class="guesser-table">
        <Ranking
          ranking={view.ranking}
          player={player}
          me={me}
          detail={({ seat, score }) => (
            <>
              {gain(seat)} <span class="guesser-total">{score}</span>
            </>
          )}
        />
        {isTooSmall && <p class="banner tone-warning">{t.tooFewCells({ cells: MIN_PAINTED })}</p>}
        <div class="guesser-entry">
          <Clock view={view} now={now} quiet />
          {!tv && word && picture && isValidPicture(picture) && (
            <FavouriteButton picture={picture} title={word} author={nameOf(player(artist))} />
          )}
          {!tv && isOwner && picture && (
            <Button
              variant="ghost"
              icon="eye-off"
              label={t.hidePicture}
              onClick={() => send({ type: 'hide', kind: 'picture', id: turn, hidden: true })}
            />
          )}
        </div>
      </div>
    </div>
  );
}
