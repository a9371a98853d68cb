import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { nameOf, playSound } from '../../../ui';
import { other } from '../board';
import type { Outcome } from '../state';
import { CROWN } from './art';
import { isLesson, isTaught } from './coach';
import { Art, Key } from './parts';
import { sidesOf, type Props } from './props';
import { strings } from './strings';

function rematchNews({ own, done, wantsRematch }: Props['view']): string {
  const t = strings();
  if (!own) return '';
  const foe = other(own.side);
  if (done[foe]) return wantsRematch[foe] ? t.offered : t.declined;
  return done[own.side] ? t.waiting : '';
}

function RematchKeys({ view, send }: Props): VNode {
  const t = strings();
  const { done, wantsRematch } = view;
  const [left, right] = sidesOf(view);
  const isFoeGone = view.forfeitAt[right] !== null || (done[right] && !wantsRematch[right]);
  return (
    <>
      <Key
        main
        off={wantsRematch[left] || isFoeGone}
        press={() => void send({ type: 'rematch', wanted: true })}
      >
        {t.rematch}
      </Key>
      <Key
        off={done[left] && !wantsRematch[left]}
        press={() => void send({ type: 'rematch', wanted: false })}
      >
        {t.leave}
      </Key>
    </>
  );
}

export function Results(props: Props & { outcome: Outcome }): VNode {
  const { view, player, rival } = props;
  const { winner, by } = props.outcome;
  const t = strings();
  const { own, round } = view;
  const hasLost = !!own && winner === other(own.side);
  useEffect(() => {
    playSound(hasLost ? 'lose' : 'win');
    if (isLesson(view) && (by === 'crown' || by === 'limit')) isTaught.value = true;
  }, []);

  const ownTitle = hasLost ? t.defeat : t.victory;
  const title =
    winner === null ? t.tie : own ? ownTitle : t.wins(nameOf(player(view.seats[winner])));
  const [left, right] = sidesOf(view);
  // Alone against a bot, the app offers the next game and counts the wins.
  const isSeries = !props.isAlone;
  const keys = rival?.ending.keys ?? (own && isSeries && <RematchKeys {...props} />);
  const score = rival?.ending.score ?? (isSeries && `${view.wins[left]} : ${view.wins[right]}`);
  return (
    <div class="wheels-results" data-lost={hasLost}>
      <div class="wheels-verdict">
        <Art art={CROWN} size={44} />
        <h2 data-long={!own && winner !== null}>{title}</h2>
        {score && <p class="wheels-score">{score}</p>}
      </div>
      {keys && <div class="wheels-keys">{keys}</div>}
      {/* Only words stand where Skip was, so a late tap on it presses nothing. */}
      <div class="wheels-epilogue">
        <p>{by === 'crown' && winner === null ? t.bothFell(round) : t.endings[by](round)}</p>
        <p role="status">{rival?.ending.note ?? rematchNews(view)}</p>
      </div>
    </div>
  );
}
