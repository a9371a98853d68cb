import type { VNode } from 'preact';
import type { ModeCard } from '../../engine';
import { Icon, PixelArt } from '../../ui/basics';
import { modeName, modeWords } from './names';
import { t as common } from '../page/messages';

export const ModeArt = ({ card }: { card: ModeCard }): VNode => (
  <span class={`mode-art group-${card.group}`}>
    <PixelArt art={card.art} board={false} />
  </span>
);

interface ModeTileProps {
  card: ModeCard;
  /** Replaces the tagline. */
  note?: string | null;
  /** Replaces the number of players. */
  seats?: string;
}

/** The face of a mode. Put it in a link, button or box of the class `mode-tile`. */
export const ModeTile = ({ card, note, seats }: ModeTileProps): VNode => (
  <>
    <ModeArt card={card} />
    <span class="mode-text">
      <strong>{modeName(card.id)}</strong>
      <span class="mode-tagline">{note ?? modeWords(card.id).tagline}</span>
      <span class={`mode-seats group-${card.group}`}>
        <Icon name="person" />{' '}
        {seats ??
          modeWords(card.id).seats ??
          (card.seats.min === card.seats.max ? common.players : common.playerRange)(card.seats)}
      </span>
    </span>
  </>
);
