import type { VNode } from 'preact';
import type { BotLevel, Presence, SeatId } from '../../engine';
import { art } from '../../pixels/art';
import { PixelArt } from '../atoms/PixelArt';
import { classes } from '../classes';

/** What the kit needs to know of a player. */
export interface Person {
  id: SeatId;
  name: string;
  tag: string;
  bot?: BotLevel | null;
  presence?: Presence;
}

/** The left half of each face. `x` takes the body's colour and `o` the trim's. */
const FACES = [
  'x... xx.. xxxx xWKx xxxx xxxI .xxx ..oo',
  '..xx .xxx xxxx xWKx xxxx xxxK xxxx x.x.',
  '.o.. ..o. .xxx xxKx xxxx xoKK .xxx .x..',
  '.xx. .xo. .xo. xxxx xxKx xoxx xxxW .xxx',
  'xx.. xoxx .xxx xxKx xxxx xxWK .xWW ..xx',
  '.WW. xWKx xxxx xxxx xKxx xxKK .xxx oo..',
  '...o ..xx .xxx xxKx xxxA xxWW .xWW .AA.',
  'o... oxxx xxxW xxxK xxxx xKWK xxxx .o.o',
];
const BOT_FACE = '...o ...E .SSS ESKK ESxK .SSS .SEE ..SS';
const COLOURS = 'ROYGCBPI';

/** Square pixel art, 8 cells wide. */
export function faceOf({ tag, bot }: Pick<Person, 'tag' | 'bot'>): string {
  const seed = Number(tag) || 0;
  const body = (seed >> 3) % 8;
  const trim = (body + 1 + ((seed >> 6) % 7)) % 8;
  const rows = (bot ? BOT_FACE : FACES[seed % 8]!)
    .split(' ')
    .map((half) => half + [...half].reverse().join(''));
  return art(rows.join('').replaceAll('x', COLOURS[body]!).replaceAll('o', COLOURS[trim]!));
}

export interface AvatarProps {
  player: Pick<Person, 'tag' | 'bot'>;
  /** Any CSS width, or a number of rem. */
  size?: string | number;
  class?: string;
}

/** A creature that follows from the player's tag, so it is the same on every device. */
export function Avatar({ player, size = '1.5em', ...rest }: AvatarProps): VNode {
  return (
    <PixelArt
      art={faceOf(player)}
      size={size}
      board={false}
      class={classes('avatar', rest.class)}
    />
  );
}
