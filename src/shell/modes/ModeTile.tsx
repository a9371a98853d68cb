import type { VNode } from 'preact';
import type { ModeCard } from '../../engine';
import { Icon, PixelArt } from '../../ui/basics';
import type { Game } from './families';
import { gameWords, modeWords } from './names';
import { t as common } from '../page/messages';

export const ModeArt = ({ card }: { card: ModeCard }): VNode => (
  <span class={`mode-art group-${card.group}`}>
    <PixelArt art={card.art} board={false} />
  </span>
);

export const seatsText = ({ id, seats }: ModeCard): string =>
  modeWords(id).seats ?? (seats.min === seats.max ? common.players : common.playerRange)(seats);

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
