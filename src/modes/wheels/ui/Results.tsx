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

export function Results({
  view,
  outcome: { winner, by },
  player,
  send,
}: Props & { outcome: Outcome }): VNode {
  const t = strings();
  const { own, round, done, wantsRematch } = view;
  const hasLost = !!own && winner === other(own.side);
  useEffect(() => {
    playSound(hasLost ? 'lose' : 'win');
    if (isLesson(view) && by !== 'forfeit') isTaught.value = true;
  }, []);

  const ownTitle = hasLost ? t.defeat : t.victory;
  const title =
    winner === null ? t.tie : own ? ownTitle : t.wins(nameOf(player(view.seats[winner])));
  const [left, right] = sidesOf(view);
  const isFoeGone = view.forfeitAt[right] !== null || (done[right] && !wantsRematch[right]);
  return (
    <div class="wheels-results" data-lost={hasLost}>
      <Art art={CROWN} size={55} />
      <h2 data-long={!own && winner !== null}>{title}</h2>
      <p>{by === 'crown' && winner === null ? t.bothFell(round) : t.endings[by](round)}</p>
      <p class="wheels-score">
        {view.wins[left]} : {view.wins[right]}
      </p>
      <p role="status">{rematchNews(view)}</p>
      {own && (
        <div class="wheels-keys">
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
        </div>
      )}
    </div>
  );
}
