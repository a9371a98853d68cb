import { art } from '../../../pixels/art';
import type { Role } from '../arena';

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
