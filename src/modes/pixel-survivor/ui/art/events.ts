import { SPRITES } from '../../../../pixels/sprites';
import type { EventId } from '../../content/events';
import { mirrored } from './mirrored';

export const SCENERY = {
  path: mirrored(`
    .....NN..... ..AAAAAAAA.. ..ANNNNNAAA. ..AAAAAAAA.. .....NN..... ..AAAAAAA... .AAANNNNA...
    ..AAAAAAA... .....N .....N ...G.NN..G.. ..DGGNNGGD..`),
  rest: mirrored(`
    .......Y.... .....R...... ..Y..RR..... ....RROR..O. ...RRO ...ROY ..RROY ..ROYW ...OYW ..NNOY .NNNNN EE.NN.`),
  trader: mirrored(`
    ....BB ...BBB ..BBAA .BBBBB ...IKI NN.III NNNWWW NNBBWW NIBBBW .YAAAA ..BBBB ..NN..`),
};

/** An id from the sprite library, or a picture for what it lacks. */
const PICTURES: Record<EventId, string> = {
  chasm: mirrored(`
    ...... ...... ...... N..... NA.... GGAA.. NNN.A. NENKKK NNKKKK NNKKKK ENNKKK NNNKKK`),
  darkness: mirrored(`
    ...KKK .KKKKK KYKYKKKKKKKK KKKKKKKRKRKK KKKKKK KKKKWKKWKKKK KKKKKK KRKRKKKKKKKK KKKKKKKKYKYK KKKKKK .KKKKK ...KKK`),
  arrows: mirrored(`
    ...... .S.......R.R SSNNNNNNNRR. .S.......R.R ...... ...S......RR ..SSNNNNNNR. ...S......RR ...... ...... ...EEE EEEEEE`),
  flood: mirrored(`
    ....WWWW.... ..WWCCCCWW.. .WCCBBBBCCW. .W.WCBBBBCC. ....WCBBBBC. .W...CBBBBBC .....CBBCBBB ....CBBBBBBB
    ..CCBBCBBBBB CCBBBBBBBCBB BBBCBB BBBBBB`),
  sprite: mirrored(`
    .....R ....RR ...RRR G.GGGG .GGKGG ..GCGG ..GCGK ...GGG ..DDDD .G.DDD ...DDD ...G..`),
  chest: 'treasure-chest',
  spring: 'frog',
  troll: mirrored(`
    ....NN ...DDD ..DYKD ..DDDG ..DWKK .DDDDD DDDGGG DD.GGG GG.NNN ...NNN ...DD. ..DDD.`),
  gambler: 'fox',
  blade: mirrored(`
    .....A .....N .....N ...AAA .....WS..... .....WS..... .....WS..... ...EEWSEE... ..ESSEEEEE.. .ESEEEEEKEE. .EEEEEEKEEE. EEEEEE`),
  hive: 'bee',
  library: 'book',
  pedlar: mirrored(`
    ...... ...... ..EE.. .E..E. .EAAE. ..EE.. NNNNNN NANANA NNNNNN .NNNNN .R.B.B...G.. RR.KKKK.GGY.`),
  giant: mirrored(`
    WWW......... ..W......... .W.....CC... WWW...CWCC.. .......CC... .II..DDDDD.. NIII.DGGDDD. NKIIDDDDDDDN
    NIIKDDDDDDBN NIIIDIIIDBBN NNIIDDDDBBBN EEEEEE`),
  shrine: mirrored(`
    ....SS ...SSS ...ECE ...SSS .SSEEE .SESSS .SESSA .EE.SS ...SSE ...SS. ..EEEE .EEEEE`),
  star: 'star',
  egg: mirrored(`
    .....W ....WW ...WWCWWW... ...WWWWCW... ..WCWWWWWS.. ..WWWWWWWS.. ..WWWCCWWS.. ..WWWCCWSS.. ..SWWWWSSS.. ...SSS .G..SS DGDDDD`),
  rainbow: mirrored(`
    .....RR..... ...RRYY..... ..RYYGG..W.. .RYGGBB..... .RYGB....... RYGB.....Y.. RYGB....YAY. RYGB...EEEEE RYGB...KKKKK WWWWW..KKKKK WWWWWW.KKKKK .SSSS...K.K.`),
  smith: mirrored(`
    SSS......... SSS..EEEE... .N..EEEEEE.. .N..EKEEKE.. .N..EEIIEE.. .IIEEEWWEEE. Y..EENNNNEII .O.EENNNNE.. SSSSSSSNNE.. .SSSSS.NNE.. ..SS..EEEE.. .SSSS.II.II.`),
  witch: mirrored(`
    ....G....G.. .......G.... ...G........ .....GG..G.. .EGGYGGGGGE. EEEEEE .KKKKK KKEKKKKKKKKK KKEKKKKKKKKK .KKKKK ..KORO .NNOYN`),
};

export const eventArt = (event: EventId): string =>
  SPRITES.find(({ id }) => id === PICTURES[event])?.picture ?? PICTURES[event];
