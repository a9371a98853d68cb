import { art } from '../../../pixels/art';
import type { Pickup, Role } from '../state';

// Figures face right. `h` takes a player's hair colour and `s` that of their shirt.
const RUNNER = `
  ....hhhh.... ...hhhhhh... ...hhIIII... ...hIKIKI... ...hIIIII... ....IIII....`;
const RUNNER_BODIES = [
  '....ssss.... ...ssssss... ...IssssI... ....BBBB.... ....B..B.... ....WW.WW...',
  '....ssss.I.. ..sssssss... ..I.ssss.... ....BBBBB... ..WBB...B... ..W.....WW..',
  '....ssss.... ....sssssI.. ....sIss.... ....BBBB.... .....BB..... .....WWW....',
];

// Big in the head, hunched and with both arms out, so that its outline alone tells it from a runner.
const ZOMBIE = `
  ............ ...DIIPGG... ..DGGIGGGG.. ..DGYRGGYR.. ..DGGGGGGG.. ..DGGKWKWK..`;
const ZOMBIE_BODIES = [
  '.PPDGGGG.... .PPPPGGGGGGG .PPsPPPDDD.G .PPPPP...... .NN.NN...... .GG.NNN.....',
  '.PPDGGGGDDDD .PPPPGGGGGG. .PPsPPP...G. .PPPPP...... NN...NN..... G....NNN....',
  '.PPDGGGG...G .PPPPGGGGGGG .PPsPPPDDDD. .PPPPP...... ..NNN....... ..GGNN......',
];

const TURNING = [
  `............ ..Y......... .YYY.....Y.. ..Y......... ....hhhh.... ...hhhhhh...
   ...GIGGIG... ...GKGGKG... ...GGKKGG... ..ssssssss.. .GssssssssG. WBBBB..BBBBW`,
  `............ .........Y.. ..Y.....YYY. .........Y.. ....hhhh.... ...hhhhhh...
   .G.GGGGGG.G. .s.GYGGYG.s. .ssGGKKGGss. ..ssssssss.. ...ssssss... WBBBB..BBBBW`,
];

const HAIR = 'NAOEY';
const SHIRTS = 'CRWOBY';
export const LOOKS = HAIR.length * SHIRTS.length;

const FRAMES: Record<Role, string[]> = {
  survivor: RUNNER_BODIES.map((body) => `${RUNNER} ${body}`),
  turning: TURNING,
  zombie: ZOMBIE_BODIES.map((body) => `${ZOMBIE} ${body}`),
};

/** Frame 0 stands; 1 and 2 walk. `look` is any whole number, such as a seat. */
export function figureArt(role: Role, frame = 0, look = 0): string {
  const rows = FRAMES[role][frame % FRAMES[role].length]!;
  return art(
    rows.replaceAll('h', HAIR[look % HAIR.length]!).replaceAll('s', SHIRTS[look % SHIRTS.length]!),
  );
}

/** The row of a figure's chin, which a face of its own replaces with all above it. */
export const CHIN_ROW: Record<Role, number> = { survivor: 5, turning: 8, zombie: 5 };

export function bodyArt(role: Role, frame: number, look: number): string {
  const whole = figureArt(role, frame, look);
  return whole.slice((CHIN_ROW[role] + 1) * Math.sqrt(whole.length)).padStart(whole.length, '0');
}

const [EMPTY, BLACK, WHITE, YELLOW, GREEN, DARK_GREEN] = art('.KW YGD ...');

/** A face as a zombie has it: the same shape in two greens, with yellow for the whites. */
export function undead(face: string): string {
  const colours = [...new Set(face)].filter((digit) => digit !== EMPTY && digit !== BLACK);
  const [skin] = colours.sort((a, b) => face.split(b).length - face.split(a).length);
  return face.replace(/./g, (digit) => {
    if (!colours.includes(digit)) return digit;
    return digit === skin ? GREEN! : digit === WHITE ? YELLOW! : DARK_GREEN!;
  });
}

export const GRAVE = art(`
  ............ ....SSSS.... ...SSSSSE... ..SSSESSSE.. ..SSEEESSE.. ..SSSESSSE..
  ..SSSESSSE.. ..SSSSSSSE.. ..SSSSSSEE.. ..DSSSSEEE.. .EEDEEEEEEE. .EEEEEEEEEE.`);

export const TREE = art(`
  ...PPPPP.... ..PIIPPPPP.. .PIPPPPIPPP. .PPPPPPPPPB. .PPPIPPPPBB. .BPPPPPPBBB.
  ..BBPNBBBB.. ....BNN..... .....NN..... .....NN..... ....NNNN.... ...NN.NNN...`);

export const PUMPKIN = art(`
  ............ ............ ......DD.... .....DD..... ..OOOOOOOO.. .OOOOOOOOON.
  .OOYYOOYYON. .OOYYOOYYON. .OOOOOOOOON. .OYOYYYYOYN. .OOYYOOYYNN. ..NOOOOONN..`);

export const ARROW = art(`
  ............ .....W...... .....WW..... .....WWW.... .WWWWWWWW... .WWWWWWWWW..
  .WWWWWWWWW.. .WWWWWWWW... .....WWW.... .....WW..... .....W...... ............`);

export const MARKER = art('YYYYY YYYYY .YYY. ..Y.. .....');

export const STARS = art(`
  ............ .Y.......... YYY......Y.. .Y...W..YYY. ....WWW..Y.. .....W......
  ............ ............ ............ ............ ............ ............`);

export const GOAL_ART = {
  lantern: art(`
    ....AAAA.... ....A..A.... ...AAAAAA... ..AAAAAAAA.. ..AYYYYYYA.. ..AYYWWYYA..
    ..AYWWWWYA.. ..AYWOOWYA.. ..AYYOOYYA.. ..AAAAAAAA.. ...NAAAAN... ..NNNNNNNN..`),
  grave: art(`
    ...G.G.G.... ...G.G.G.... ...GGGGG.G.. ...GGGGGGG.. ....GGGGD... ....GGGD....
    ....PPPP.... ..NNPPPPNN.. .NNKKKKKKNN. NNNNKKKKNNNN NNNNNNNNNNNN .NN.NNNN.NN.`),
};

export const PICKUP_ART: Record<Pickup['kind'], string> = {
  boots: art(`
    ............ W...WWWW.... WW..CCCC.... .WWWCCCC.... W.WWCCCB.... .WW.CCCB....
    ....CCCCCC.. ....CCCCCCC. ....CCCCCCC. ....BBBBBBB. ....WW.WWWW. ............`),
  garlic: art(`
    ......G..... .....GG..... .....WW..... ....WWWW.... ..WWWWWWWW.. .WWSWWWSWWW.
    .WSWWWWWSWS. .WSWWWWWSWS. .WWSWWWSWSS. ..WSWWWSSS.. ....AAAA.... ............`),
  flare: art(`
    .......Y..Y. ........YY.. ......YYWWYY ........WY.. ......RRY.Y. .....RRRR...
    ....WWRR.... ...RRWW..... ..RRRR...... .WWRR....... ..WW........ ............`),
};
