// How a bot shows each prefix and suffix of a prompt. Art is written as for `art()`, eight cells wide,
// and `x` stands for a colour that each bot picks for itself.
import type { Random } from '../../../engine';
import { boundsOf, colourAt, coloursAround, inkOf, mainColour, mapped } from './grid';
import type { Cell, Grid } from './grid';

/** `unit` is how many of the canvas's cells make one of a sprite. */
type Restyle = (figure: Grid, unit: number, random: Random) => Grid;

export interface Look {
  /** The room that the subject leaves free, in cells of a sprite. */
  margins?: [top: number, right: number, bottom: number, left: number];
  behind?: string;
  before?: string;
  /** Stands on the subject's head. */
  worn?: string;
  /** Its second row lies on the subject's eyes. */
  face?: string;
  restyle?: Restyle;
  upsideDown?: boolean;
}

/** Paints the subject's main colour anew, cell by cell. Null keeps a cell. */
const patterned =
  (letterAt: (x: number, y: number) => string | null): Restyle =>
  (figure, unit) => {
    const main = mainColour(figure);
    return mapped(figure, ({ x, y, colour }) => {
      const letter = colour === main && letterAt(Math.floor(x / unit), Math.floor(y / unit));
      if (!letter) return colour;
      return inkOf(letter) === main ? inkOf('B') : inkOf(letter);
    });
  };

const outlined =
  (letter: string, where: (cell: Cell) => boolean = () => true): Restyle =>
  (figure) =>
    mapped(figure, (cell) =>
      !cell.colour && coloursAround(figure, cell).some(Boolean) && where(cell)
        ? inkOf(letter)
        : cell.colour,
    );

const melting: Restyle = (figure, unit, random) => {
  const { left, right, bottom } = boundsOf(figure);
  const drips = random.int(0, 1);
  return mapped(figure, ({ x, y, colour }) => {
    const isPuddle = y >= figure.length - unit && x >= left - unit && x <= right + unit;
    const hangs = y >= bottom && Math.floor(x / unit) % 2 === drips && x >= left && x <= right;
    return colour || (isPuddle || hangs ? mainColour(figure) : 0);
  });
};

const broken: Restyle = (figure, unit) => {
  const { left, right } = boundsOf(figure);
  return mapped(figure, ({ x, y, colour }) => {
    const crack = (y: number): number => (left + right) / 2 - (Math.floor(y / 2) % 2);
    if (x <= crack(y)) return colour;
    return x - unit > crack(y - unit) ? colourAt(figure, x - unit, y - unit) : 0;
  });
};

const swaying: Restyle = (figure) =>
  mapped(figure, ({ x, y }) => colourAt(figure, x + Math.round((y - figure.length / 2) / 4), y));

const boxy: Restyle = (figure) => {
  const { left, right, top, bottom } = boundsOf(figure);
  const main = mainColour(figure);
  return mapped(figure, ({ x, y, colour }) =>
    x >= left && x <= right && y >= top && y <= bottom ? colour || main : 0,
  );
};

const CROWN: Look = { margins: [2, 0, 0, 0], worn: '.Y.YY.Y. .YYxxYY.' };
const HORNS: Look = { margins: [2, 0, 0, 0], worn: '.W....W. .SW..WS.' };
const WINGS = '........ W......W WW....WW WWW..WWW SWW..WWS .S....S.';

/** By the prefix's id. The colour that it names is in `PREFIX_COLOURS`. */
export const PREFIX_LOOKS: Record<string, Look> = {
  frozen: { margins: [0, 0, 1, 0], restyle: outlined('W', ({ x }) => x % 2 === 0) },
  poisonous: { margins: [2, 0, 0, 0], behind: '.P...G.. P.P.G.GP .P...G..' },
  rusty: { restyle: patterned((x, y) => ((x * 3 + y * 2) % 5 === 0 ? 'O' : null)) },
  glowing: { margins: [1, 1, 1, 1], restyle: outlined('W') },
  angry: { face: '.K....K. ..K..K.. ........ ..KKKK..' },
  magic: {
    margins: [1, 1, 0, 1],
    behind: '.Y....W. YWY..W.W .Y....W. ........ ........ .......Y W.......',
  },
  spooky: {
    margins: [1, 1, 0, 0],
    behind: 'KKKKKKYY KKKKKKKY KKKKKKKK KKKKKKKK KKKKKKKK KKKKKKKK KKKKKKKK PPPPPPPP',
    face: '........ ..K..K.. ........ ...KK...',
  },
  tiny: { margins: [4, 2, 0, 2] },
  giant: {
    margins: [0, 0, 0, 1],
    before: '........ ........ ........ ........ ........ I....... x....... GGGGGGGG',
  },
  happy: { face: '........ ..K..K.. ........ .K....K. ..KKKK..' },
  sad: { face: '........ ..K..K.. ..C..C.. ...KK... ..K..K..' },
  sleepy: {
    margins: [2, 2, 0, 0],
    face: '........ .KK..KK.',
    before: '.....WWW ......W. .....WWW',
  },
  evil: { ...HORNS, worn: '.R....R. .RR..RR.', face: '.K....K. ..R..R.. ........ ..KWWK..' },
  cute: {
    margins: [2, 1, 0, 0],
    face: '........ ..K..K.. .I.KK.I.',
    before: '.....I.I .....III ......I.',
  },
  royal: CROWN,
  flying: { margins: [0, 1, 2, 1], behind: `${WINGS} ........ .C.C.C..` },
  dancing: { margins: [1, 1, 0, 1], restyle: swaying, behind: '.xx....W .x.....W xx....WW' },
  melting: { margins: [0, 1, 2, 1], restyle: melting },
  broken: { margins: [0, 1, 1, 0], restyle: broken },
  striped: { restyle: patterned((_, y) => (y % 2 ? 'W' : null)) },
  spotted: { restyle: patterned((x, y) => (y % 2 && (x + y) % 3 === 0 ? 'W' : null)) },
  colourful: { restyle: patterned((x, y) => 'ROYGCP'[Math.floor((x + y) / 2) % 6]!) },
  square: { margins: [1, 1, 1, 1], restyle: boxy },
  ancient: {
    margins: [0, 1, 0, 0],
    face: '.WW..WW. ..K..K.. ..WWWW.. ..WWWW.. ...WW...',
    before: '........ ........ ........ ......NN .......N .......N .......N .......N',
  },
  hungry: {
    margins: [0, 1, 0, 1],
    face: '........ ..K..K.. ........ ..KWWK.. ..KRRK..',
    before: '........ S.S....S SSS....S .S.....S .S.....N .S.....N',
  },
  spiky: { margins: [1, 1, 1, 1], restyle: outlined('S', ({ x, y }) => (x + y) % 2 === 0) },
};

/** Scenery that only has a floor. */
const floor = (rows: string): string => rows.replace(/\s/g, '').padStart(64, '.');

/** By the suffix's id. */
export const SUFFIX_LOOKS: Record<string, Look> = {
  'on-fire': {
    margins: [2, 1, 0, 1],
    behind: '..R...R. R.RR.RR. RRORRORR ROYOOYOR ROYYYYOR OY....YO OY....YO',
    before: floor('R.O..O.R ROYORYOR'),
  },
  'in-space': {
    margins: [1, 1, 1, 1],
    behind: 'KWKKKKxx KKKKKKxx KKKKKKKK WKKKKKKK KKKKKKKY KKKKKKKK KKKKKKKK KYKKKWKK',
  },
  'under-water': {
    margins: [1, 1, 1, 1],
    behind: 'CBCBCBCB BBBBBBWB BBBBBBBB BBBBBBBW GBBBBBBB GBBBBBBG GGBBBBBG AAAAAAAA',
  },
  'in-the-rain': {
    margins: [3, 1, 0, 1],
    behind: '.SSSSSS. EEEEEEEE .C.C.C.C C.C.C.C. .......C C....... .......C BBBBBBBB',
  },
  'in-the-snow': {
    margins: [1, 1, 1, 1],
    behind: '.W...W.. ...W...W W....... .......W W....... ........ WW....WW WWWWWWWW',
  },
  'at-night': {
    margins: [2, 2, 1, 0],
    behind: 'KWKKKKYY KKKWKYYK KKKKKKYY KKKKKKKK KKKKKKKW KKKKKKKK KKKKKKKK DDDDDDDD',
  },
  'at-sunset': {
    margins: [1, 2, 1, 0],
    behind: 'PPPPPPPP IIIIIIII RRRRRRRR OOOOOOOO OOOOOOYY OOOOOYYY BBBBBBAA BBBBBBBB',
  },
  'on-the-beach': {
    margins: [1, 2, 1, 0],
    behind: '......YY ......YY ........ ........ CBCBCBCB BBBBBBBB AAAAAAxA AAAAAAAA',
  },
  'in-the-desert': {
    margins: [2, 3, 1, 0],
    behind: 'YY...... YY...... ......G. .....GGG .....GG. ......G. AAAAAAGA AAAAAAAA',
  },
  'in-the-forest': {
    margins: [2, 1, 0, 1],
    behind: '.D..G.D. DDDGGDDD DDD.NDDD DD....DD N......N N......N N......N GGGGGGGG',
  },
  'on-the-moon': {
    margins: [0, 2, 2, 0],
    behind: 'KKKKKKBG KWKKKKGB KKKKKKKK KKKKKKKW KKKKKKKK KKKKKKKK SSESSSES SESSSESS',
  },
  'on-a-cloud': { margins: [0, 1, 2, 1], before: floor('.W....W. WWWWWWWW .SWWWWS.') },
  'in-a-box': { margins: [0, 1, 2, 1], before: floor('A......A .ANNNNA. .ANxxNA. .AAAAAA.') },
  'in-a-cage': {
    margins: [1, 0, 1, 0],
    before: '.SSSSSS. S..S...S S..S...S S..S...S S..S...S S..S...S S..S...S EEEEEEEE',
  },
  'in-a-bubble': {
    margins: [1, 1, 1, 1],
    before: '..CCCC.. .W....C. C......C C......C C......C C......I .C....I. ..CCCC..',
  },
  'in-a-storm': {
    margins: [2, 2, 0, 0],
    behind: 'EEEEEEEE .EEEEEYE C....YY. .....YYY ......Y. .....Y.. .......C',
  },
  'in-a-cave': {
    margins: [2, 1, 0, 1],
    behind: 'EEEEEEEE EEKEKKEE EKKKKKKE EKKKKKKE EKKKKKKE EKKKKKKE EKKKKKKE EEEEEEEE',
  },
  'in-the-bath': {
    margins: [0, 2, 2, 0],
    before: '......SS .......S ......CS .......S CWCCWCCS WWWWWWWW .WWWWWW. .A....A.',
  },
  'at-a-party': {
    margins: [2, 1, 0, 1],
    behind: 'R.Y.G.BB ......BB I......W .......W Y....... ........ C......O',
    worn: '...Y.... ..xxx...',
  },
  'on-a-plate': { margins: [0, 1, 2, 1], behind: floor('W......W WWWWWWWW ..SSSS..') },
  'on-wheels': { margins: [0, 0, 2, 0], before: floor('.KKEEKK. .KS..KS.') },
  'on-a-skateboard': { margins: [0, 1, 2, 1], before: floor('x......x xxxxxxxx .W....W.') },
  'with-a-hat': { margins: [3, 0, 0, 0], worn: '..xxxx.. ..WWWW.. .xxxxxx.' },
  'with-a-crown': CROWN,
  'with-wings': { margins: [1, 2, 0, 2], behind: WINGS },
  'with-horns': HORNS,
  'with-sunglasses': { face: '........ KKKKKKKK .KK..KK.' },
  'with-a-moustache': { face: '........ ..K..K.. .N.NN.N. .NN..NN.' },
  'with-a-halo': { margins: [3, 0, 0, 0], worn: '..YYYY.. ..YAAY.. ........' },
  'with-laser-eyes': {
    margins: [0, 2, 0, 0],
    face: '........ ..R..R.. ...R..R. ....R..R .....R..',
  },
  'made-of-candy': { restyle: patterned((x, y) => 'IWR'[(x + y) % 3]!) },
  'upside-down': { upsideDown: true },
};
