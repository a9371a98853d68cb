import type { Random } from '../../../engine';
import { art } from '../../../pixels/art';
import { fromCells, SIDE, toCells, type Picture } from '../../../pixels/picture';
import { AFFINITIES } from '../content/origins';
import { ELEMENTS } from '../content/types';

// Two rows of a head, two of a face and four of a body. R is the main colour, G the second, B an
// accent and K an eye.
const HEADS = [
  '..GGGG.. .RRRRRR.',
  '.G....G. .RRRRRR.',
  '...BB... ..RRRR..',
  '.B.BB.B. .GGGGGG.',
  '........ ..GGGG..',
  '....GG.. ..GGGG..',
];
const FACES = [
  '.RKRRKR. .RRRRRR.',
  '..RKRK.. ..RRRR..',
  'GRKRRKRG .RRBBRR.',
  '.RRKRKR. ..RRRRRB',
  '..KRRK.. ...RR...',
];
const BODIES = [
  '.GGGGGG. R.GBBG.R ..GGGG.. ..R..R..',
  'RRGGGGRR RRGBBGRR .RRRRRR. .RR..RR.',
  '...RR... .R.GG.R. ...GG... ..R..R..',
  '..GGGG.B .RGGGGRB ..GGG..B .RR..R..',
  'G.RRRR.G GGRRRRGG G.RRRR.G ...BB...',
  'B..GG... .RGGGGR. ..GG...R .R..R...',
  '.RRRRRR. RRRGGRRR RRRGGRRR RR.RR.RR',
];

/** A random little creature. Between them they reach every element and every trait. */
export function doodle(random: Random): Picture {
  const anyColour = (): number => random.int(2, 15);
  const family = AFFINITIES[random.pick(ELEMENTS)].colours.filter((colour) => colour !== 1);
  const colours: Record<number, number> = {
    1: 1,
    5: random.pick(family),
    9: random.chance(0.6) ? random.pick(family) : anyColour(),
    12: anyColour(),
  };
  const speckle = random.pick([0, 0, 0, 0, 0, 0, 0.12, 0.6]);
  const striped = random.chance(0.2);
  const parts = toCells(art([HEADS, FACES, BODIES].map((part) => random.pick(part)).join('')));
  return fromCells(
    parts.map((part, at) => {
      if (part < 2) return part;
      if (random.chance(speckle)) return anyColour();
      return striped && at % SIDE > 4 && part === 5 ? family.at(-1)! : colours[part]!;
    }),
  );
}
