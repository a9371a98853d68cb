import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes, Icon, PlayerPicture, playSound } from '../../../ui';
import type { Exhibit, ShownDuel, ViewOf } from '../view';
import { t } from './messages';
import { Tiles } from './parts';

/** Two pictures side by side, and a little air. */
const DUEL_ASPECT = 2.1;
/** With more duels the pictures are so small that any label would cover them. */
const MOST_LABELLED = 24;

interface DuelsProps {
  view: ViewOf<'voting'>;
  /** Given while a picture is being picked to hide. */
  onHide?(exhibit: Exhibit): void;
}

/** A round's duels, each decided the moment that its judge votes. */
export function Duels({ view, onHide }: DuelsProps): VNode {
  const { duels, exhibits, own } = view;
  const isLabelled = duels.length <= MOST_LABELLED;
  const decided = duels.filter(({ winner }) => winner !== null).length;
  useEffect(() => void (decided > 0 && playSound('hit')), [decided]);

  const sideOf = ({ pair, wins, winner, judged }: ShownDuel, side: 0 | 1): VNode => {
    const exhibit = exhibits.find(({ id }) => id === pair[side])!;
    const outcome = winner === null ? 'open' : winner === exhibit.id ? 'won' : 'lost';
    const stars = wins[side];
    const number = String(exhibit.id + 1);
    const picture = exhibit.id === own ? t.yourPicture : t.picture({ mark: number });
    const note = exhibit.id === own ? t.yours : judged && outcome === 'won' && t.yourVote;
    return (
      <button
        type="button"
        class={classes('battle-side', `battle-${outcome}`, exhibit.id === own && 'battle-own')}
        aria-label={onHide ? t.toggleHidden({ mark: number }) : t.outcomes[outcome]({ picture })}
        disabled={!onHide}
        onClick={() => onHide?.(exhibit)}
      >
        <PlayerPicture picture={exhibit.picture} />
        {isLabelled && stars > 0 && (
          <b key={stars} class="battle-wins pop-in">
            <Icon name={outcome === 'won' ? 'check' : 'star'} />
            {stars}
          </b>
        )}
        {note && <span class="battle-note">{note}</span>}
      </button>
    );
  };
  return (
    <Tiles count={duels.length} aspect={DUEL_ASPECT}>
      {duels.map((duel) => (
        <div key={duel.pair.join()} class="battle-duel">
          {sideOf(duel, 0)}
          {sideOf(duel, 1)}
          {isLabelled && duel.winner === null && <b class="battle-versus">{t.versus}</b>}
        </div>
      ))}
    </Tiles>
  );
}
