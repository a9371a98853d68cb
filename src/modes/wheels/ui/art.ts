import type { Missile } from '../events';
import type { PanelSymbol } from '../panels';
import { sprite } from './figurineArt';

export const SYMBOL_ART: Record<PanelSymbol, string> = {
  S: sprite('....... .YYYYO. .YOOOO. .YOOOO. .YOOOO. .OOOOO. .......'),
  D: sprite('...C... ..WCB.. .WCCBB. CCCCBBB .CCBBB. ..CBB.. ...B...'),
  H: sprite('WSSSSSE SSSSSSE EEEEEEE ...N... ...N... ...N... ...N...'),
};

export const STAR = sprite('..Y.. YYYYY .YYY. .Y.Y.');
export const CROWN = sprite('Y...Y...Y YY.YYY.YY YYYYYYYYY YRYYBYYRY AAAAAAAAA');
export const HEART = sprite('.RR.RR. RWRRRRR RRRRRRR .RRRRR. ..RRR.. ...R...');
export const SPARK = sprite('...YY ..YY. .YYYY ..YY. .YY.. .Y...');

/** All face right. */
export const MISSILE_ART: Record<Missile, string> = {
  blade: sprite('..SW... ...SWW. S.S.SWW ....SWW S.S.SWW ...SWW. ..SW...'),
  fireball: sprite('R..RRO. .RROYYO RROYWYO .RROYYO R..RRO.'),
  comet: sprite('P..PPI. .PPIWWI PPIWWWI .PPIWWI P..PPI.'),
  arrow: sprite('RR.....S. .NNNNNNSS RR.....S.'),
  cog: sprite('.A.A.A. AAAAAAA .AA.AA. AA...AA .AA.AA. AAAAAAA .A.A.A.'),
  dagger: sprite('..A.... NNAWWWW ..ACCC.'),
  bomb: sprite('....NYR ...N... .EEEE.. EWEEEE. EEEEEE. EEEEEE. .EEEE..'),
};
