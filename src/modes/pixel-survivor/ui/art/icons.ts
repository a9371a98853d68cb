import { art } from '../../../../pixels/art';
import { ABILITIES, type AbilityId } from '../../content/abilities';
import type { ItemId } from '../../content/items';
import type { Element } from '../../content/types';
import type { Path } from '../../rules/state';

// X and Z stand for a main and a second colour.
const SHAPES = {
  bottle: '...NN... ...SS... ..S..S.. .SXXXXS. .XWXXXX. .XWXXXX. .XXXXXX. ..XXXX..',
  sword: '......XX .....XWX ....XWX. .Z.XWX.. .ZXWX... ..ZX.... .NZZZ... NN......',
  shield: 'ZZZZZZZZ ZXXWXXXZ ZXXWXXXZ ZWWWWWXZ ZXXWXXXZ .ZXWXXZ. ..ZXXZ.. ...ZZ...',
  boot: '..ZZZZ.. ..XXXXWW ..XXXXW. ..XXXX.. ..XXXX.. XXXXXX.. XXXXXX.. ZZZZ.Z..',
  clover: '.XX..XX. XXXXXXXX XXXZZXXX .XZXXZX. .XZXXZX. XXXZZXXX XXXXZXXX .XX.Z.X.',
  heart: '.XX..XX. XWXXXXXX XWXXXXXX XXXXXXXX XXXXXXXX .XXXXXX. ..XXXX.. ...XX...',
  gem: '..XXXX.. .XWWXXZ. XWXXXXZZ XXXXXXZZ .XXXXZZ. ..XXZZ.. ...XZ... ........',
  ring: '...XX... ..XWXX.. ..ZXXZ.. .Z....Z. .Z....Z. .Z....Z. ..ZZZZ.. ........',
  fang: '.....ZZZ ....XXXZ ....XXXX ...XXXX. ..XXXXX. XXXXXX.. .XXX.... ........',
  crown: '........ X..XX..X X..XX..X XX.XX.XX XXXXXXXX XZXZZXZX XXXXXXXX ........',
  book: '.XXXXXX. ZXXXXXX. ZXAAAAX. ZXXXXXX. ZXXAAXX. ZXXXXXX. ZWWWWW.. .XXXXXX.',
  bag: '..X..X.. ...ZZ... ..XXXX.. .XXXXXX. XXXZZXXX XXXZZXXX XXXXXXXX .XXXXXX.',
  bomb: '.....N.Y ....N.O. ..XXXX.. .XWXXXX. .XWXXXX. .XXXXXX. .XXXXXX. ..XXXX..',
  pot: '..W..W.. .W..W... ........ XZZZZZZX XXXXXXXX XSXXXXXX .XXXXXX. .X....X.',
  coin: '..XXXX.. .XZZZZX. XZWZXZZX XZZZXZZX XZZZXZZX XZZZXZZX .XZZZZX. ..XXXX..',
  drop: '...XX... ...XX... ..XXXX.. .XXXXXX. .XZXXXX. .XZXXXX. .XXZXXX. ..XXXX..',
  flame: '....X... ...XX..X X..XXX.. ..XXZXX. .XXZZXX. .XZZZZX. .XZWWZX. ..XZZX..',
  star: '...XX... ...XX... XXXZZXXX .XXZZXX. ..XXXX.. .XXXXXX. .XX..XX. X......X',
  leaf: '....XXXX ..XXXXZX .XXXXZXX .XXXZXXX .XXZXXX. .XZXXXX. .ZXXX... Z.......',
  wind: '....XX.. ......X. XXXXXX.. ........ ZZZZZZZ. .......Z XXXX.ZZ. ........',
  sun: 'X..XX..X ..XXXX.. .XZZZZX. XXZZZZXX XXZZZZXX .XZZZZX. ..XXXX.. X..XX..X',
  moon: '..XXXX.. .XXX...Z XXX..... XXX...Z. XXX..... XXXX...X .XXXXXX. ..XXXX..',
  camp: '....O... ...OO... ..OOYO.. ..OYYOO. ..OYWYO. NN.OYONN ..NNNN.. NNN..NNN',
  feather: '.....XXX ....XXZX ...XXZXX ..XXZXX. ..XZXX.. ..ZXX... .Z...... Z.......',
  lantern: '...ZZ... ..Z..Z.. .ZZZZZZ. .ZXXXXZ. .ZXWWXZ. .ZXWWXZ. .ZXXXXZ. .ZZZZZZ.',
  shell: '..XXXX.. .XZZZZX. XZXXXXZX XZXZZXZX XZXXZXZX XXZZZXZX .XXXXXZX ..ZZZZX.',
  die: '.XXXXXX. XZZXXXXX XZZXXXXX XXXZZXXX XXXZZXXX XXXXXZZX XXXXXZZX .XXXXXX.',
  skull: '.XXXXXX. XXXXXXXX XZZXXZZX XZZXXZZX XXXKKXXX .XXXXXX. .X.XX.X. ........',
  chest: '........ .XXXXXX. XZXXXXZX XZXXXXZX ZZZWWZZZ XZXZZXZX XZXXXXZX XZXXXXZX',
  cup: 'ZXXXXXXZ ZXWXXXXZ ZXWXXXXZ .XXXXXX. ..XXXX.. ...XX... ...XX... .ZZZZZZ.',
  pencil: '.....II. ....SIII ...YASI. ..YAO... .YAO.... .WO..... EW...... ........',
};

const icon = (shape: keyof typeof SHAPES, [main = '', second = main]: string = ''): string =>
  art(SHAPES[shape].replaceAll('X', main).replaceAll('Z', second));

export const ELEMENT_ICONS: Record<Element, string> = {
  fire: icon('flame', 'RY'),
  water: icon('drop', 'BC'),
  earth: icon('leaf', 'GD'),
  air: icon('wind', 'WC'),
  light: icon('sun', 'AY'),
  dark: icon('moon', 'PW'),
  neutral: icon('coin', 'ES'),
};

export const ICONS = {
  maxHp: icon('heart', 'R'),
  attack: icon('sword', 'SA'),
  defence: icon('shield', 'BS'),
  speed: icon('boot', 'ON'),
  luck: icon('clover', 'GD'),
  maxMana: icon('gem', 'CB'),
  gold: icon('coin', 'AY'),
  xp: icon('star', 'YW'),
  potion: icon('bottle', 'R'),
  rest: icon('camp'),
  sleep: icon('moon', 'YW'),
  pencil: icon('pencil'),
  feat: icon('cup', 'YA'),
  peril: icon('skull', 'RK'),
};

export const ITEM_ICONS: Record<ItemId, string> = {
  tonic: ICONS.potion,
  ether: icon('bottle', 'B'),
  antidote: icon('bottle', 'G'),
  bomb: icon('bomb', 'E'),
  pepper: icon('bottle', 'O'),
  stoneskin: icon('bottle', 'S'),
  flash: icon('bag', 'YW'),
  sword: ICONS.attack,
  greatsword: icon('sword', 'OR'),
  buckler: icon('shield', 'NA'),
  plate: icon('shield', 'ES'),
  boots: icon('boot', 'CB'),
  clover: ICONS.luck,
  heartstone: icon('gem', 'IR'),
  moonstone: icon('gem', 'SP'),
  glass: icon('sword', 'CP'),
  fang: icon('fang', 'WG'),
  ember: icon('ring', 'OA'),
  bloodring: icon('ring', 'RS'),
  bramble: icon('crown', 'DR'),
  ward: icon('gem', 'AO'),
  spikes: icon('shield', 'RS'),
  tome: icon('book', 'PN'),
  horn: icon('fang', 'AN'),
  kettle: icon('pot', 'EO'),
  purse: icon('bag', 'NY'),
  thunder: icon('ring', 'YC'),
  icicle: icon('fang', 'CW'),
  feather: icon('feather', 'OY'),
  lantern: icon('lantern', 'CE'),
  shell: icon('shell', 'NA'),
  dice: icon('die', 'WR'),
  skull: icon('skull', 'SP'),
  heirloom: icon('crown', 'AB'),
  dowry: icon('chest', 'NA'),
  thirst: icon('drop', 'RI'),
  daring: icon('flame', 'PI'),
  patience: icon('shell', 'DG'),
};

export const PATH_ICONS: Record<Path['kind'], string> = {
  fight: ICONS.attack,
  elite: icon('sword', 'RY'),
  ghost: icon('skull', 'CK'),
  boss: icon('crown', 'YR'),
  event: icon('die', 'WK'),
  rest: ICONS.rest,
  trader: ICONS.gold,
};

/** An ability of an element shows that element. */
const ABILITY_ICONS: Partial<Record<AbilityId, string>> = {
  flurry: icon('wind', 'IP'),
  venom: icon('drop', 'GY'),
  shatter: icon('shield', 'PK'),
  finisher: icon('skull', 'WR'),
  mend: icon('heart', 'G'),
  bulwark: icon('shield', 'AO'),
  warcry: icon('fang', 'RY'),
  aim: icon('star', 'IW'),
  parry: icon('shield', 'IP'),
  pilfer: icon('bag', 'IY'),
  blight: icon('skull', 'GK'),
  laststand: icon('heart', 'O'),
  bloodprice: icon('drop', 'RW'),
};

export function abilityIcon(id: AbilityId): string {
  const { element } = ABILITIES[id];
  return element ? ELEMENT_ICONS[element] : (ABILITY_ICONS[id] ?? icon('sword', 'IP'));
}
