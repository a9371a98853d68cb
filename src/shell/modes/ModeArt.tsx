// What the home screen shows of a mode.
import type { VNode } from 'preact';
import type { ModeCard } from '../../engine';
import { PixelArt } from '../../ui/basics';
import { modeWords } from './names';
import { t as common } from '../page/messages';

export const ModeArt = ({ card }: { card: ModeCard }): VNode => (
  <span class={`mode-art group-${card.group}`}>
    <PixelArt art={card.art} board={false} />
  </span>
);

export const seatsText = ({ id, seats }: ModeCard): string =>
  modeWords(id).seats ?? (seats.min === seats.max ? common.players : common.playerRange)(seats);
