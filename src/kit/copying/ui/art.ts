import { art } from '../../../pixels/art';

export const PENCIL = art(
  '......I. .....SII ....YYS. ...YYA.. ..YYA... .WYA.... .WW..... E.......',
);

export const EYE = art('........ ..WWWW.. .WWBBWW. WWBKKBWW WWBKKBWW .WWBBWW. ..WWWW.. ........');

export const TROPHY = art(
  'YYYYYYYA Y.YWYA.A Y.YWYA.A .YYYYAA. ..YYAA.. ...YA... ...YA... .NNNNNN.',
);
