import type { VNode } from 'preact';
import type { BotLevel, Presence, SeatId } from '../../engine';
import { art } from '../../pixels/art';
import { PixelArt } from '../atoms/PixelArt';
import { classes } from '../base/classes';
import { isHidden } from '../base/hiding';

/** What the controls need to know of a player. */
export interface Person {
  id: SeatId;
  name: string;
  tag: string;
  bot?: BotLevel | null;
  presence?: Presence;
  /** A picture that they drew of themselves. */
  avatar?: string | null;
  /** Someone else in the room has this name, so it is shown with its tag. */
  hasNamesake?: boolean;
  /** Left the match before its end, and so ranks behind those who stayed. */
  hasForfeited?: boolean;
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
const BOT_FACES = [
  '...o ...E .SSS ESKK ESxK .SSS .SEE ..SS',
  'o... E... SSSS SKKK SKxx SSSS .ESE .SSS',
  '..xx .xxx SSSS SKoK SSSS ESKW .SSS ..E.',
  '.E.. .xxx xxxx xWWx xWKx xxxx xESE .xxx',
  '...E ..SS .SKK SSKx SSKK .SSS .o.o .E.E',
  'SSS. SxS. SSSE ..EE xxxx xKoK xxxx E...',
  '.o.o .E.E xxxx xKKK xoKo xKKK xxxx .SS.',
  '..ES .SSS oSxS oSSS .SKK .SSS xxxx x.xx',
];
const COLOURS = 'ROYGCBPI';

type Face = Pick<Person, 'tag' | 'bot' | 'avatar'> & { id?: SeatId };

/** Square pixel art, 8 cells wide. */
export function faceOf({ id = -1, tag, bot, avatar }: Face): string {
  if (avatar && !isHidden(id)) return avatar;
  const seed = Number(tag) || 0;
  // Bots are numbered in a row, and neighbours should differ in colour too.
  const body = ((seed >> 3) + (bot ? 3 * seed : 0)) % 8;
  const trim = (body + 1 + ((seed >> 6) % 7)) % 8;
  const face = (bot ? BOT_FACES : FACES)[seed % 8]!;
  const rows = face.split(' ').map((half) => half + [...half].reverse().join(''));
  return art(rows.join('').replaceAll('x', COLOURS[body]!).replaceAll('o', COLOURS[trim]!));
}

export interface AvatarProps {
  player: Face;
  /** Any CSS width, or a number of rem. */
  size?: string | number;
  class?: string;
}

/** The player's own drawing, or a creature that follows from their tag and so is the same on every device. */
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
