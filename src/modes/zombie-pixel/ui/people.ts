// What sets people apart from bots on the screen.
import { type SeatId } from '../../../engine';
import { tidy } from '../../../text/tidy';
import { faceOf, nameOf } from '../../../ui';
import type { Player } from '../../../kit/screens';
import { shortLabel } from '../label';
import type { ArenaView } from '../state';

/** Bright, and none of them a zombie's green. */
const COLOURS = ['#ffe94d', '#ff8fc4', '#7ee8f2', '#ffffff', '#ffa54d', '#c9a6ff'];

export interface Wearer {
  label: string;
  face: string;
  /** Only for spectators, who follow each person by it from the board to the list. */
  colour: string | null;
}

export function colourOf({ tallies = [] }: ArenaView, seat: SeatId): string | null {
  const index = tallies.findIndex((tally) => tally.seat === seat);
  return index < 0 ? null : COLOURS[index % COLOURS.length]!;
}

/** The end of `nameOf` that tells namesakes apart. */
export const tagOf = ({ hasNamesake, tag }: Player): string => (hasNamesake ? `#${tag}` : '');

/** People carry their names and wear their avatars; bots go without. */
export function wearerOf(view: ArenaView, player: Player): Wearer | null {
  if (player.bot) return null;
  const label = shortLabel(tidy(nameOf(player)), tagOf(player));
  return { label, face: faceOf(player), colour: colourOf(view, player.id) };
}
