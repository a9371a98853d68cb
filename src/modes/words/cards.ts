import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

const WORDS = { version: 4, group: 'words', family: 'word-games' } as const;
const PARTY = {
  ...WORDS,
  publicStart: { min: 2, waitMs: 20_000 },
} as const;

export const tvQuizCard: ModeCard = {
  ...PARTY,
  id: 'tv-quiz',
  needsOwnDevices: true,
  seats: { min: 2, max: 100 },
  art: art(`
    .....YY.....
    .Y...YY...Y.
    ..Y......Y..
    ....RRRR....
    ..RRWWRRRR..
    ..RWIRRRRR..
    .RRIRRRRRRR.
    .RRRRRRRRRR.
    SSSSSSSSSSSS
    SEEEEEEEEEES
    EEYEEYYEEYEE
    .EEEEEEEEEE.`),
};

export const raceToTopCard: ModeCard = {
  ...PARTY,
  id: 'race-to-top',
  seats: { min: 2, max: 100 },
  art: art(`
    .....SRRRR..
    .....SRRRRR.
    .....SRRR...
    .....S......
    .....WW.....
    ....WWWS....
    ...WWWWSS...
    ...EWEWSBB..
    ..EEEEEEBB..
    .EEEEEEBBBB.
    .EGEEEEBBDB.
    GGGGGGGDDDDD`),
};

export const chainLinkCard: ModeCard = {
  ...PARTY,
  id: 'chain-link',
  seats: { min: 2, max: 20 },
  art: art(`
    .YYYYY......
    YYAAAYY.....
    YA...AY.....
    YA...AY.....
    YA..CCCCCCC.
    YYACCYYBBBCC
    .YYCYY....BC
    ...CB.....BC
    ...CB.....BC
    ...CCBBBBBCC
    ....CCCCCCC.
    ............`),
};

export const eliminationCard: ModeCard = {
  ...PARTY,
  id: 'elimination',
  seats: { min: 2, max: 100 },
  art: art(`
    ....Y..Y....
    ....YYYY....
    ....AAAA....
    ....IIII....
    ....IIII....
    EE.PPPPPP.EE
    EE.PPPPPP.EE
    ....PPPP....
    EEE.P..P.EEE
    EEE.P..P.EEE
    E.EYYYYYYE.E
    ...AAAAAA...`),
};

export const wordCoopCard: ModeCard = {
  ...PARTY,
  id: 'word-coop',
  needsOwnDevices: true,
  seats: { min: 2, max: 8 },
  art: art(`
    ..RRR..RRR..
    .RWIRRRRRRR.
    .RIRRRRRRRR.
    .RRRRRRRRRR.
    ..RRRRRRRR..
    ...RRRRRR...
    ....RRRR....
    .CC..RR..GG.
    .CC......GG.
    BBBBB..DDDDD
    BBB.BBDD.DDD
    B.B......D.D`),
};

export const wordLessonCard: ModeCard = {
  ...PARTY,
  id: 'word-lesson',
  needsOwnDevices: true,
  seats: { min: 1, max: 100 },
  art: art(`
    NNNNNNNNNNNN NDDDDDDDDDDN NDDWDDDDDDDN NDWDWDDDDYDN NDWWWDDDYDDN NDWDWDYYDDDN
    NDDDDDDDDDDN NDDDDDDDWWDN NNNNNNNNNNNN ..N......N.. .N........N. .N........N.`),
};

export const wordProjectorCard: ModeCard = {
  ...WORDS,
  id: 'word-projector',
  seats: { min: 1, max: 1 },
  art: art(`
    SSSSSSSSSSSS .WWWWWWWWWW. .WWBBBBBBWW. .WWWWWWWWWW. .WRRRWWGGGW. .WWWWWWWWWW.
    ..YYYYYYYY.. ...YYYYYY... ....YYYY.... ...SSCCSS... ...SSSSSS... ...E....E...`),
};

export const wordTeamsCard: ModeCard = {
  ...PARTY,
  id: 'word-teams',
  needsOwnDevices: true,
  seats: { min: 4, max: 100 },
  publicStart: { min: 4, waitMs: 20_000 },
  art: art(`
    ..........WE ...I.I.I..EW ..RRRRRRR.WE ...R.R.R..EW SSSSSSSSSSWE .I.I.I....EW
    BBBBBBB...WE .B.B.B....EW SSSSSSSSSSWE ..I.I.I...EW .GGGGGGG..WE ..G.G.G...EW`),
};

export const wordSoloCard: ModeCard = {
  ...WORDS,
  id: 'word-solo',
  seats: { min: 1, max: 1 },
  art: art(`
    .....YY.....
    ....YYYY....
    .....YY.....
    ............
    .WWWW..WWWW.
    BWWWWWSWWWWB
    BWEEEWSEEEWB
    BWWWWWSWWWWB
    BWEEEWSEEWWB
    BWWWWWSWWWWB
    BBBBBWSBBBBB
    .....BB.....`),
};
