// Turns a cell of `data/pictures.tsv` into a picture.
import { art } from '../../pixels/art';
import { spriteById } from '../../pixels/sprites';
import type { Picture } from '../../pixels/picture';
import type { WordPicture } from '../media';

/** No shape that has a name. Its edge shows black on a dark ground, and white on paper. */
const BLOT = `
  ......ooo.......
  .....o###o..oo..
  .oo..o###o.o##o.
  o##oo#####o###o.
  o############o..
  .o##########o...
  ..o##########oo.
  ..o############o
  .o#############o
  o############oo.
  o##oo#######o...
  .oo.o########o..
  ...o####oo####o.
  ...o###o..o###o.
  ...o###o...ooo..
  ....ooo.........`;

const blotOf = (letter: string): Picture =>
  art(BLOT.replaceAll('#', letter).replaceAll('o', letter === 'W' ? 'E' : 'S'));

/** Five rows of the digits 0 to 9, each three cells wide. */
const DIGITS = [
  'WWW KWK WWW WWW WKW WWW WWW WWW WWW WWW',
  'WKW WWK KKW KKW WKW WKK WKK KKW WKW WKW',
  'WKW KWK WWW WWW WWW WWW WWW KKW WWW WWW',
  'WKW KWK WKK KKW KKW KKW WKW KKW WKW KKW',
  'WWW WWW WWW WWW KKW WWW WWW KKW WWW WWW',
].map((row) => row.split(' '));

/** Up to four digits, white on black and as large as they fit into 16×16. */
function numeralOf(digits: string): Picture {
  const scale = digits.length > 2 ? 1 : 2;
  const rows = DIGITS.flatMap((row) => {
    const cells = Array.from(digits, (digit) => row[Number(digit)]).join('K');
    const wide = cells.replace(/./g, '$&'.repeat(scale));
    return Array<string>(scale).fill(wide.padStart(8 + wide.length / 2, 'K').padEnd(16, 'K'));
  });
  const above = 'K'.repeat(16 * Math.floor(8 - rows.length / 2));
  return art((above + rows.join('')).padEnd(256, 'K'));
}

/** `cell` is a sprite's id, an emoji, `number:21`, or `colour:R` with a letter of `art`. */
export function pictureIn(cell: string): WordPicture {
  const [kind, value = ''] = cell.split(':');
  if (kind === 'colour') return { kind: 'pixels', pixels: blotOf(value) };
  if (kind === 'number') return { kind: 'pixels', pixels: numeralOf(value) };
  const sprite = spriteById(cell);
  return sprite ? { kind: 'pixels', pixels: sprite.picture } : { kind: 'emoji', emoji: cell };
}
