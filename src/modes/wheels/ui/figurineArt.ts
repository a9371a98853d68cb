import { art } from '../../../pixels/art';
import type { Figurine, Rank } from '../figurines';

export const POSES = ['stand', 'breathe', 'windup', 'strike', 'cheer'] as const;
export type Pose = (typeof POSES)[number];

interface Parts {
  /** 12 by 16, facing right, with the hand at HAND. T is trim, in the metal of the rank. */
  body: string;
  /** Upright, held by its middle column in the row `grip`. */
  prop: string;
  grip: number;
  /** Drawn in place of the turned prop when it winds up and strikes. */
  drawn?: [windup: string, strike: string];
}

// prettier-ignore
const PARTS: Record<Figurine, Parts> = {
  warrior: {
    body: `...RRR...... ..RRRRR..... ..R.SSSS.... ...SSSSSS... ...STTTTT... ...SSWKWK... ...SSWWWW... ....EEEE....
           .TTTRRRRTT.. TBBBTRRRRSS. TBWBTRRRRWW. TBBBTTTTT... .TBTRRRRR... ..TEE..EE... ...EE..EE... ...SSS.SSS..`,
    prop: '.W. .WS .WS .WS .WS .WS TTT .N. .T.',
    grip: 7,
  },
  mage: {
    body: `.PPP........ ...PPP...... ...PPPP..... ...PPPPP.... ...TTTTTT... .PPPPPPPPPP. ....WWKWK... ...SWWWWW...
           ..PPSSSSP... ..PPPSSSPPP. ..PPPPSPPWW. ..PPTTTTP... ..PPPPPPP... .PPPPPPPP... .PPPPPPPPP.. .TTTTTTTTT..`,
    prop: '.R. ROR OYO TTT .N. .N. .N. .N. .N. .N. .N.',
    grip: 7,
  },
  archer: {
    body: `.R.......... .RR.DDD..... ..RDDDDD.... ..DDDDDDDD.. ...TTTTTT... ...OOWKWK... S.OOOWWWW... WSO.DDDD....
           NNDGGGGGD... NNDGGGGGGGG. NN.GGGGGGWW. .N.TTTTTT... ...GGGGGG... ...DD..DD... ...NN..NN... ...NNN.NNN..`,
    prop: '..TO... ....O.. .....O. .....O. ..WWWT. .....O. .....O. ....O.. ..TO...',
    grip: 4,
    drawn: [
      '.....TO.... .......O... ........O.. ........O.S RRWWWWWWTSS ........O.S ........O.. .......O... .....TO....',
      '...TO.. .....O. ......O ......O ..WWWWT ......O ......O .....O. ...TO..',
    ],
  },
  engineer: {
    body: `............ ............ ....YYYY.... ...YYYYYY... ..YYYYYYYYY. ...NTCTTCT.. ...NWWWWWW.. ...NWNNNNN..
           ..OOBOOBOO.. .OOOBBBBOOO. .WWBBTTBBWW. ...BBBBBB... ..NTNNTNNN.. ...BB..BB... ...BB..BB... ..NNNN.NNNN.`,
    prop: 'S...S S...S SSSSS .SES. ..S.. ..S.. ..T.. ..T..',
    grip: 6,
  },
  assassin: {
    body: `............ ....EEE..... ...EEEEE.... ..EEEEEEE... ..EEKKKKKE.. ..EEKYKYKE.. R..ERRRRR... RRRRRRRRR...
           .R.EEEEEE... ..EETEEEEEE. ..EEETEEEWW. ..EEEETTE... .EEEEEEEE... .E.EE..EE... ...EE...EE.. ..TTT...TTT.`,
    prop: '..W .WC .WC .WC TTT .K.',
    grip: 5,
  },
  priest: {
    body: `....TTTT.... ............ ....CCCC.... ...CCCCCC... ..CCCNNNNC.. ..CCWWKWKC.. ..CCWIWWW... ..CCCWWWC...
           ..CWTWWTW... .CCWTWWTWWW. .CWWTWWTWWW. .CWWTTTTW... .CWWWTTWW... .WWWWTTWWW.. .WWWWWWWWW.. .CCCCCCCCC..`,
    prop: '.T. TYT TYT .T. .A. .A. .A. .A. .A. .A. .A.',
    grip: 7,
  },
};

const SIZE = 28;
const BODY = { x: 7, y: 11 };
const HAND = { x: 11, y: 10 };
const WAIST = 12;
const METALS: Record<Rank, string> = { bronze: 'N', silver: 'S', gold: 'A' };

/** How far the upper body leans and sinks, how far the hand rises, and how the prop points. */
const STANCES: Record<Pose, { lean: number; sink: number; lift: number; turned?: true }> = {
  stand: { lean: 0, sink: 0, lift: 0 },
  breathe: { lean: 0, sink: 1, lift: 0 },
  windup: { lean: -2, sink: 1, lift: 3 },
  strike: { lean: 1, sink: 1, lift: 0, turned: true },
  cheer: { lean: 0, sink: 0, lift: 5 },
};

type Put = (x: number, y: number, colour: string) => void;

function eachCell(rows: string, put: Put): void {
  rows
    .trim()
    .split(/\s+/)
    .forEach((row, y) => Array.from(row, (colour, x) => colour !== '.' && put(x, y, colour)));
}

/** Draws on a square canvas, and inks a line around whatever was drawn. */
function inked(size: number, draw: (put: Put) => void): string {
  const cells = Array<string>(size * size).fill('.');
  const isInside = (x: number, y: number): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < size;
  draw((x, y, colour) => isInside(x, y) && (cells[y * size + x] = colour));
  const isDrawn = (x: number, y: number): boolean => isInside(x, y) && cells[y * size + x] !== '.';
  const outlined = cells.map((colour, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    const touches =
      isDrawn(x - 1, y) || isDrawn(x + 1, y) || isDrawn(x, y - 1) || isDrawn(x, y + 1);
    return colour === '.' && touches ? 'K' : colour;
  });
  return art(outlined.join(''));
}

/** A small sprite with its ink line, in the middle of a square. */
export function sprite(rows: string): string {
  const lines = rows.trim().split(/\s+/);
  const size = Math.max(lines.length, lines[0]!.length) + 2;
  const [left, top] = [(size - lines[0]!.length) >> 1, (size - lines.length) >> 1];
  return inked(size, (put) => eachCell(rows, (x, y, colour) => put(left + x, top + y, colour)));
}

export function figurineFrame(figurine: Figurine, rank: Rank, pose: Pose): string {
  const { body, grip, drawn } = PARTS[figurine];
  const { lean, sink, lift, turned } = STANCES[pose];
  const aimed = drawn?.[['windup', 'strike'].indexOf(pose)];
  const prop = aimed ?? PARTS[figurine].prop;
  const rise = aimed ? 0 : lift;
  return inked(SIZE, (plain) => {
    const put: Put = (x, y, colour) =>
      plain(BODY.x + x, BODY.y + y, colour === 'T' ? METALS[rank] : colour);
    const upper: Put = (x, y, colour) => put(x + lean, y + sink, colour);
    eachCell(body, (x, y, colour) => y >= WAIST && put(x, y, colour));
    eachCell(body, (x, y, colour) => {
      const isArm = x >= HAND.x - 2 && y >= HAND.y - 1;
      if (y < WAIST) upper(x, isArm ? y - (rise >> 1) : y, colour);
    });
    const middle = prop.indexOf(' ') >> 1;
    eachCell(prop, (x, y, colour) => {
      const [across, along] = [x - middle, y - grip];
      if (turned && !aimed) upper(HAND.x - along - 1, HAND.y + across, colour);
      else upper(HAND.x + across + (drawn ? 1 : 0), HAND.y + along - rise, colour);
    });
  });
}
