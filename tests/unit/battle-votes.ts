// Duels for Pixel Battle's bots to judge, for their tests and their benchmark.
import { Random } from '../../src/engine';
import { illustrate } from '../../src/modes/pixel-battle/artist/illustrate';
import { mode } from '../../src/modes/pixel-battle/mode';
import { art, fromCells, promptPhrase, randomPrompt } from '../../src/pixels';
import { book } from './phrases';

/** Model-drawn, and on purpose unlike the library's sprites: other poses, sizes and shades. */
const FREEHAND = Object.entries({
  cat: '........ .....O.O O....OOO O....KOK .OOOOOOO .OOOOO.. .O.O.O.. ........',
  tree: '........ ...DD... ..DDDD.. .DDDDDD. ..DDDD.. ...N.... ...N.... ...N....',
  house: '........ ...R.... ..RRR... .RRRRR.. .YYYYY.. .YBYNY.. .YYYNY.. GGGGGGGG',
  fish: '........ ........ ..OOO..O .OKOOOOO .OOOOOOO ..OOO..O ........ ........',
  sun: '...Y.... .Y...Y.. ..YYY... Y.YYY.Y. ..YYY... .Y...Y.. ...Y.... ........',
  car: '........ ........ ..BBB... .BCBCB.. BBBBBBB. BBBBBBB. .K...K.. ........',
  apple: '........ ....G... ...N.... ..RRRR.. ..RRRR.. ..RRRR.. ...RR... ........',
  ghost: '........ ..WWW... .WWWWW.. .WKWKW.. .WWWWW.. .WWWWW.. .W.W.W.. ........',
  flower: '...R.... ..RYR... ...R.... ...G.... .G.G.... ..GG.... ...G.... ...G....',
  sword: '...S.... ...S.... ...S.... ...S.... ...S.... .YYYYY.. ...N.... ...N....',
  snake: '........ ........ .....GGG .GGG.GKG .G.G.G.. .G.GGG.. GG...... ........',
  rocket: '...R.... ..SSS... ..SCS... ..SSS... ..SSS... .RSSSR.. ...O.... ...Y....',
}).map(([id, rows]) => ({
  prompt: { prefix: null, subject: id, suffix: null },
  picture: art(rows),
}));

const drawn = (prompt, random) => illustrate(prompt, 8, { level: 'normal', random });
const filled = (colourAt) => fromCells(Array.from({ length: 64 }, (_, cell) => colourAt(cell)));

const ATTEMPTS = {
  bot(random) {
    const prompt = randomPrompt(random);
    return { prompt, picture: drawn(prompt, random) };
  },
  freehand: (random) => random.pick(FREEHAND),
};

const RIVALS = {
  stripes(_, random) {
    const colours = Array.from({ length: random.int(2, 4) }, () => random.int(1, 15));
    return filled((cell) => colours[(cell >> 3) % colours.length]);
  },
  scribble: (_, random) => filled(() => random.int(0, 15)),
  'another prompt': (_, random) => drawn(randomPrompt(random), random),
  'a bot': drawn,
};

/** The share of a normal bot's votes that an attempt at the prompt wins against a kind of rival. */
export function shareOfVotes(attempt, rival, duels) {
  const random = Random.from(1);
  const ctx = { now: 0, random, seat: 0, level: 'normal', content: { phrasebook: book } };
  let won = 0;
  for (let duel = 0; duel < duels; duel++) {
    const { prompt, picture } = ATTEMPTS[attempt](random);
    const exhibits = [picture, RIVALS[rival](prompt, random)].map((picture, id) => ({
      id,
      picture,
    }));
    const view = {
      phase: 'finale',
      heat: 1,
      prompt: promptPhrase(prompt),
      exhibits,
      mayVote: true,
      choice: null,
    };
    const { memory } = mode.bot(view, null, ctx);
    won += Number(mode.bot(view, memory, ctx).action.entry === 0);
  }
  return won / duels;
}
