import type { VNode } from 'preact';
import type { Placing } from '../../../engine';
import { Button, nameOf, PixelArt } from '../../../ui';
import { Results } from '../../../kit/results/ui';
import { other, type Slot } from '../board';
import type { Outcome } from '../state';
import { figurineFrame } from './figurineArt';
import { LogButton } from './Log';
import { namesOf, sidesOf, type Props } from './props';
import { howItEnded } from './Verdict';
import { t } from './messages';

function rematchNews({ own, done, wantsRematch }: Props['view']): string {
  if (!own) return '';
  const foe = other(own.side);
  if (done[foe]) return wantsRematch[foe] ? t.offered : t.declined;
  return done[own.side] ? t.waiting : '';
}

function RematchButtons({ view, send }: Props): VNode {
  const { done, wantsRematch } = view;
  const [left, right] = sidesOf(view);
  const isFoeGone = view.forfeitAt[right] !== null || (done[right] && !wantsRematch[right]);
  return (
    <>
      <Button
        disabled={done[left] && !wantsRematch[left]}
        onClick={() => send({ type: 'rematch', wanted: false })}
      >
        {t.leave}
      </Button>
      <Button
        variant="primary"
        icon="refresh"
        disabled={wantsRematch[left] || isFoeGone}
        onClick={() => send({ type: 'rematch', wanted: true })}
      >
        {t.rematch}
      </Button>
    </>
  );
}

/** The podium is that of all games so far, and the story that of the latest. */
export function WheelsResults(props: Props & { outcome: Outcome }): VNode {
  const { view, outcome, player } = props;
  const { board, game, own, seats } = view;
  const sideOf = ({ seat }: Placing): Slot => (seat === seats[0] ? 0 : 1);
  const figure = (row: Placing): VNode => {
    const { figurine, rank } = board![sideOf(row)].heroes[0];
    return <PixelArt art={figurineFrame(figurine, rank, row.place === 1 ? 'cheer' : 'stand')} />;
  };
  const detail = (row: Placing): string | null =>
    game > 1
      ? t.gamesWon({ games: row.score! })
      : board && t.crownAt({ crown: board[sideOf(row)].crown });
  const latest =
    outcome.winner === null ? t.tie : t.wins({ name: nameOf(player(seats[outcome.winner])) });
  return (
    <Results
      screen={props}
      story={`${game > 1 ? `${t.game({ game })}: ${latest} · ` : ''}${howItEnded(outcome, view.round)}`}
      note={<span role="status">{rematchNews(view)}</span>}
      figure={board ? figure : undefined}
      detail={detail}
    >
      {!props.tv && board && <LogButton view={view} names={namesOf(props)} />}
      {/* Alone against a bot, the app offers the next game and counts the wins. */}
      {own && !props.isAlone && !props.isOver && <RematchButtons {...props} />}
    </Results>
  );
}
