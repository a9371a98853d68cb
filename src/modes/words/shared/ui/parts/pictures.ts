import { art } from '../../../../../pixels/art';

export const CHOICES_ART = art(`
  ............
  .WWWWWWWWWW.
  .WKKWKKKWKW.
  .WWWWWWWWWW.
  ............
  .BBBBB.GGGG.
  .BWWWB.GWWG.
  .BBBBB.GGGG.
  ............
  .PPPPP.OOOO.
  .PWWWP.OWWO.
  .PPPPP.OOOO.`);

export const CLOCK_ART = art(`
  ....SSSS....
  .....SS...R.
  ...CCCCCCRR.
  ..CWWWWWWC..
  .CWWWKWWWWC.
  .CWWWKWWWWC.
  .CWWWKKKWWC.
  .CWWWWWWWWC.
  .CWWWWWWWWC.
  ..CWWWWWWC..
  ...CCCCCC...
  ............`);

export const CROSS_ART = art(`
  ............
  .RR......RR.
  .RRR....RRR.
  ..RRR..RRR..
  ...RRRRRR...
  ....RRRR....
  ....RRRR....
  ...RRRRRR...
  ..RRR..RRR..
  .RRR....RRR.
  .RR......RR.
  ............`);

export const HEART_ART = art(`
  .........
  .RRR.RRR.
  RWIRRRRRR
  RIRRRRRRR
  RRRRRRRRR
  .RRRRRRR.
  ..RRRRR..
  ...RRR...
  ....R....`);

export const LOST_HEART_ART = art(`
  .........
  .EEE.EEE.
  E...E...E
  E....E..E
  E...E...E
  .E...E.E.
  ..E.E.E..
  ...E.E...
  ....E....`);

export const PENCIL_ART = art(`
  .........II.
  ........IIII
  .......SSIII
  ......YYSSI.
  .....YYYAS..
  ....YYYAA...
  ...YYYAA....
  ..YYYAA.....
  .WWYAA......
  .WWWA.......
  EEWW........
  EE..CCCCCCC.`);

/** The face of every masked player in an anonymous game. */
export const MASK_ART = art(`
  .SSSSSS.
  SSKKKKSS
  SSSSSKSS
  SSSKKKSS
  SSSKSSSS
  SSSSSSSS
  SSSKSSSS
  .SSSSSS.`);
