import type { VNode } from 'preact';
import { nameOf, PlayerName, Timer, useSecondsLeft } from '../../../ui';
import { SLOTS } from '../board';
import { sidesOf, type Props } from './props';
import { t } from './messages';

export function Header({ view, player, rival }: Props): VNode {
  return (
    <div class="wheels-header">
      {sidesOf(view).map((side, place) => (
        <p key={place} class="wheels-name" data-place={place}>
          <PlayerName
            player={player(view.seats[side])}
            you={side === view.own?.side}
            avatar={!rival || place === 0}
          />
          {view.order === 'classic' && side === 0 && (
            <span class="wheels-first">{t.goesFirst}</span>
          )}
        </p>
      ))}
    </div>
  );
}

export function Clock({ view, now, rival }: Props): VNode {
  const { own, phase } = view;
  const isQuiet = phase !== 'spinning' || !own || view.done[own.side];
  return (
    <div class="wheels-clock">
      <h2>
        {t.round({ round: view.round })}
        {view.roundLimit - view.round < 10 && `/${view.roundLimit}`}
      </h2>
      {!rival && (phase === 'spinning' || phase === 'results') && (
        <Timer endsAt={view.endsAt} now={now} quiet={isQuiet} />
      )}
    </div>
  );
}

function Forfeit({ name, at, now }: { name: string; at: number; now(): number }): VNode {
  return <p class="wheels-away">{t.forfeitsIn({ name, seconds: useSecondsLeft(at, now) })}</p>;
}

export function AwayNote({ view, player, now }: Props): VNode | null {
  const side = SLOTS.find((slot) => view.forfeitAt[slot] !== null);
  if (side === undefined || view.outcome) return null;
  return <Forfeit name={nameOf(player(view.seats[side]))} at={view.forfeitAt[side]!} now={now} />;
}
