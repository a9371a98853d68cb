import { art } from '../../../../pixels/art';
import type { BossId } from '../../content/bosses';
import type { MonsterId } from '../../content/monsters';
import { mirrored } from './mirrored';

/** 16 cells wide, bosses 20. Those seen from the side face left, towards the hero. */
export const MONSTER_ART: Record<MonsterId, string> = {
  slime: mirrored(`
    ........ ........ .........II..... ........IYYI.... .........DI..... ......DD ....DDDD ...DGDDG
    ..GWWGGGGGGGGG.. ..GWGGGGGGGGGG.. .GGGWKGG .GGGKKGG .GGGGGGG GGGGGGKK DGGGGGGG .DDDDDDD`),
  rat: mirrored(`
    ........ ........ ........ ........ ...EE.........I. ..EIIE.........I ..EIIE..EEEE...I
    ...EEEEEEEEEE..I ..EREEEESSEEEE.I .EEEEEEEEEEEEEI. IEEEEEEEEEEEEEI. .EEEEEEEEEEEEE..
    .W.W.ESSSSEEEE.. .....EESSSSEE... .....E.....E.... ....II....II....`),
  hornet: mirrored(`
    ....S... .....S.. .CC..YYY CWWCYRRY CWWCYRKY CWWWCYYY .CWWWCKW ..CCCNNN
    .CWC.NNN .CC.YYYY ....KKKK ....YYYY .....KKK .....AYY .......S .......W........`),
  sporecap: mirrored(`
    ........ .G...PPP ...PPPII ..PIIPPI .PPIIPPP PPPPPPPP PIPPPIIP PPPPPPPP
    .KKKSSSS ...SKKWW G..SWRKW ...SWWWW .S.SWWKK ..SSWWKW ....SWWW ...NNN..`),
  wolf: mirrored(`
    ...E..E......... ..EE.EE......... ..EEEEE........E .EEEEEEE......EE .EYKEEEES....EES
    KEEEEEEESEEE.ES. SSSSEEESSEEEEEE. W.WRSESSEEEEEE.. ..RRSSSEEEEEEE.. .WSSSWSEEEEEEE..
    ....WWSEESSEEE.. .....WEE.SS.EEE. .....SEE.....EE. .....S.E....S.E. .....S.E....S.E. ....SSEE...SSEE.`),
  toad: mirrored(`
    ........ ........ ..BBB... .BYYYB.. .BYKYBBB .BYYYBCB .BBBBBBB BCBBBBKB
    BKBBBBBB BBKKKKKK BBBCCCRR CBCCCCRR BBBCCCCC BCBBCCCC BBBB.BCC C.CBB.BB`),
  owl: mirrored(`
    ...S.... ...SS... ...SSSSS S..SWWWS SS.WYYYW WS.WYKYW WSSWYYWA WWSSWWWA
    SWWSSSSS CSWESWWW .CSEWEWW .CCEWWWE ..CESWEW ....ESWW .....A.. ....AAA.`),
  stag: mirrored(`
    W..W.... W.W..W.. WWW.W... .WWWW... ...WW... .AA.WAAA ..AAAAYY ....ACAY
    ....AKAY .....AYY ....AAWK ...AAYWW ...AYYYW ...AAYYY ....AA.. ....NN..`),
  oak: mirrored(`
    ......DDGG ...DDDGGGG ..DGGGGDGG .DGGRGGGGD DGGGGGDGGG DDGDGGGGRG .DDDDDGDDD ..DD.NDDND N....NNNNN NN..NKKNNN
    .NN.NKYKKN N.NNNNYYKN ...NNNNNNN ....NANKNK ....NNKKKK ....NNKKKK ....NANKNK ...NNNNNNN .NNNNDNNAN NN.NN.DNN.`),
  crab: mirrored(`
    ........ .R.R.... RR.RR... RRRRR... RORR..W. .RR...K. .R...EEE .R..ESSS
    .RRESSES ..EESEEE ..EEEECE ..RRRRRR .R.ROOKK R.R.ROOO R.R..R.. ..R..R..`),
  bat: mirrored(`
    ........ ........ .....P.. P....PP. PP...PPP PIP..PYP PIIP.PPP PIIIPPKK
    PIIIPPWK PIPIIPPP PP.PIPPI P...PPPI .....PPP ......P. ........ ........`),
  jelly: mirrored(`
    .....YYY ...YYWWW ..YYWWYY .YYWYYYY .YYYKKYY .YYYKWYY .YYIYYYK .AAAAAAA
    .A.AA.AA ..C..Y.C .C..Y..C .C..Y.C. ..C..YC. ..C..Y.C .C..Y..C ....Y...`),
  skeleton: mirrored(`
    ......AYYA...... .SSS.AAWWAA..... S.N.AAAAAAAA.... ..N..WWWWWW..... ..N..KKWWKK..... ..N..KRWWRK.....
    ..N..WWKKWW..... ..N...WSWS...... ..WW...SS....... ..N.WWWWWWWW.... ..N....SS...W... .....WWWWWW.W...
    .......S .....NNN .....W.. ....WW..`),
  spider: mirrored(`
    .......S .......S .....NNN N...NNNO .N.NNNOO .N.NNNNO N.NNNNOO N..NNNNN
    .NN.KKKK ...NKRKR .NNNKKKK N..NKRRK N.N.KKKK N.N..W.. ..N..WG. ..N.....`),
  ghost: mirrored(`
    .....WWW ....WWWW ...WWWWW ...WKKWW ...WKCKW ...WKKKW W..WWWWW WW.WWWWK
    SWWWWWKK .SWWWWKK ..SWWWWK ...SWWWW ...SSWWWWWWSS... ....SSWSWWSS.... ....CS.SSSSC..C. .....C..CSSSCC..`),
  golem: mirrored(`
    .C...... .CC...EE CWC..ESS CCCE.ECE .EEEEEEE ESSEEKKK ESEESSEE EEE.ESEC
    EE..EECW EE..EECC SSE.EEEC ESE.EDEE EEE..EEE ....ESE. ....EEE. ...DEEE.`),
  angler: mirrored(`
    ...BBBB......... ..B....B........ .YY....B..C.C... YWWY.BBBBBCCC... .YY.BBBBBBBBB... ..BBBWWBBBBBBB.C
    .BBBBWKBBBBBBBCC BBBBBBBBBBPBBBCC W.W.WKKBBBBPBBBC W.WKWKKKBBPBBBCC ...KKKKKBBCCBBCC .W.KWKRRBBCCCB.C
    .WKWWRRBBBBCB... BBBBBBBBBBBB.... .PPPPPPPPPP..... ...PPPP..CC.....`),
  kraken: mirrored(`
    ......A..A ......AAAC ......AAAA .....PPPPP ....PIIPPP .PP.PIPPPP P..PPPPPPP P..PKKPPPP PI.PYYKKPP PI.PYKYYPP
    PP.PPYYPPP .PP.PPPPPK .PPPPPPPKW ...PPPPPPP .PPPIPPIPP PPI.PPI.PP PI..PI..PI PP.PPI.PPI CPCPPCCPPC BCBBCBBCBB`),
  wisp: mirrored(`
    .......R........ ......RR...R.... ...R..RRR....... ......RORR...... .....RROORR..R.. ..R.RROO ...RROOY ...ROOYY
    ..RRKKYY ..ROYKKY ..ROYYYW ..ROYKWK ..ROYYKK ...ROYYY ....ROOO .....RRR`),
  imp: mirrored(`
    ..W..... ..WW.... ...WWPPP ..PPPPPP ...PYYPP R..PPKYP RR.PPPPP RRRPKWKW
    RORRPKKK RO.RRPPP R..PPPII ..PP.PII .....PPPPPP...R. .....PPPPPPP.RRR .....P....P.PP.. ....KK..`),
  beetle: mirrored(`
    ...S.... ..SS.... ..SS.S.. ...SSS.. ....SNNN ....NYKN .E.NNNNN ..ENEEEO
    ..NEESEO EENEOEEO ..NEEOOY ..NEEEEO .ENEOEEO E..NEOEO E...NNNR ........`),
  vulture: mirrored(`
    ........ ...III.......... ..IYKII...EEE... AAAIIII..EESSE.. AA...II.EESSSSE. A...WIIWEESEESE.
    ....WWWWESSSSSEE ....EWWEESEESSEE ....EEEEESSSSSEE ....EEEEEESESSEE .....EEEEEESESEE ......EEEEEESESE
    .......EEEE.E.EE .......A.A.....E ......AA.AA..... ..NNNNNNNNNNNN..`),
  boar: mirrored(`
    ........ .......Y..Y..... .....Y.OY.OY.... ....YOOROOROY... ...NORRRRRRROO.. ..NNNNNNNNNRRRO.
    W.NYKNNNNONNNNN. WNNNNNNNNNONNNNR WINNNNNNNOONNNN. IWNNNNNNNNNONNN. IIWWNNNONNNNNNN. .NNNNNNNONNNNNN.
    ...NNNNNNNNNNN.. ....NN.N...NNN.. ....NN.N...N.NN. ....KK.K...K.KK.`),
  knight: mirrored(`
    .W.....PPP...... .W....PP..P..... .W...ESSSSE..... .W...SSSSSS..... .W...KRKKRK..... .W...SSKKSS.....
    .W...ESKKSE..... AAASSEEEEEESS... .NSSESSSSSAAAAA. .S..ESSSSSAPPPA. .....ESSSEAPWPA. .....AAAAAAPPPA.
    .....SEEEESAPA.. .....SE..ES.A... .....SE. ....SSE.`),
  cyclops: mirrored(`
    .......W .....III EEEE.IWWWWI..... ESSEIIWKKWII.... EEEE.IWWWWI..... .N...IIIIII..... .N...IWKKWI..... .N.IIIIIIIIII...
    .IIIINIIIINIII.. .III.NNNNNN.III. .N...NNOONN..II. .N...NNNNNN..II. ....NNNN ....III. ....II.. ...EEE..`),
  phoenix: mirrored(`
    R......R RO.....O RO....YY ROY...KY ROYY..YA RROYY.YW .ROOYYYW .RROOYWW
    ..RROYYW ...R.OYY ......OY ....R.OY ...RO.RO ...R.RRO .....R.R .......R`),
  dragon: mirrored(`
    N....W.... NN...WW... NON...WRRR NOON..RRRR NOOON.KKRR NOOONRYYKR NOAOONRRRR NOAOONRRKR NOAAONRRRR NOOAOORWKW
    NONOAORKOY NN.NORRWKO N...RRRRRR ...RRRRAAA ..RR.RAYYY ..W.WRAAAA ....RRAYYY ...RRRRAAA ...RRRR.RR ..WRWRW..R`),
  moth: mirrored(`
    .....YY... ......YY.. CC.....Y.. CWCC...Y.. CWWCCC..SS CWPPWCCSWW CPYYPWCKKW CPYKPWCKRW CWPPWWCSWW .CWWWWWCSK
    .CCWWWCSWW ..CCCCCSSS ...BBCCSWW ..BCCWCCSS .BCWYYC.WW .BCWYWC.SS .BCCWCB.WW ..BCCB...S ..BB...... ..B.......`),
  lich: mirrored(`
    .....A.A.A .....AAAAA .....ARAAC .G...WWWWW GG...WKKWW GYG..WKGWW GYG..WWWWK .W.P..SWSW WWWPP.SKSK .W.PPP.WWW
    .WPPIPPPKK ..PPIPKWWW ..PPIPKKKW ..P.IPKWWW ....IPKKKW ...PIPPAAA ...PIPPPKK ..PPIPPPKK ..PIPPPPKW .PP.PP.PWW`),
  titan: mirrored(`
    ...SSSSSSS ....ESSSSS ......EEEE ......EYYE .NN...EEEE NOON..EKOK NEENNNEEEE EESEENNNNN EESEENEEEE .EEE.NEOOO
    .NN..NEOYY .EE..NEOYW SSSS.NEOOY SEES.NNEOO SEES..NEEE SSSS.AAAAA .....EEEN. .....ESE.. ....EEEE.. ...NNONN..`),
  // For the bestiary. On the road it looks like the hero that it was.
  revenant: mirrored(`
    .......C ......CW ...C..CC ........ .....SSS ....SSSS ...SSSSE ...SSEEE
    ...SSSSE ...SSSSE ...SSSSS ...SEESE ...SSSSS .G.ESSSS .DGEEEEE DDDDDNNN`),
};

/** The colours that change in a boss's second phase: each letter becomes the one below it. */
const SECOND_COLOURS: Record<BossId, [from: string, to: string]> = {
  oak: ['GDRY', 'ORYR'],
  moth: ['CWPBSY', 'PKRIER'],
  kraken: ['PIY', 'ROG'],
  lich: ['PIGW', 'RAOY'],
  dragon: ['RONAY', 'KREOW'],
  titan: ['ESNO', 'RORY'],
};

export function secondPhaseArt(boss: BossId): string {
  const [from, to] = SECOND_COLOURS[boss].map((letters) => Array.from(letters, art));
  return Array.from(MONSTER_ART[boss], (digit) => to![from!.indexOf(digit)] ?? digit).join('');
}
