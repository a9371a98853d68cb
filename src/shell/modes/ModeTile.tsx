import type { VNode } from 'preact';
import { Icon } from '../../ui';
import type { Game } from './families';
import { ModeArt, seatsText } from './ModeArt';
import { gameWords } from './variants';

interface ModeTileProps {
  card: Game;
  /** Replaces the tagline. */
  note?: string | null;
  /** Replaces the number of players. */
  seats?: string;
}

/** The face of a game. Put it in a link, button or box of the class `mode-tile`. */
export const ModeTile = ({ card, note, seats }: ModeTileProps): VNode => (
  <>
    <ModeArt card={card} />
    <span class="mode-text">
      <strong>{gameWords(card).name}</strong>
      <span class="mode-tagline">{note ?? gameWords(card).tagline}</span>
      <span class={`mode-seats group-${card.group}`}>
        <Icon name="person" /> {seats ?? seatsText(card)}
      </span>
    </span>
  </>
);
