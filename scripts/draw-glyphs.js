// Writes src/ui/fonts: the digits and letters that are hard to tell apart in Pixelify Sans
// (2 and Z, 5 and S, B and G, C and O), drawn anew on its grid. Run: node scripts/draw-glyphs.js
import { writeFileSync } from 'node:fs';
import opentype from 'opentype.js';

const GLYPHS = {
  '%': '##..# ##..# ...#. ..#.. .#... #..## #..##',
  0: '.###. #...# #...# #...# #...# #...# .###.',
  1: '..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.',
  2: '.###. #...# ....# ...#. ..#.. .#... #####',
  3: '.###. #...# ....# ..##. ....# #...# .###.',
  4: '...#. ..##. .#.#. #..#. ##### ...#. ...#.',
  5: '##### #.... ####. ....# ....# #...# .###.',
  6: '..##. .#... #.... ####. #...# #...# .###.',
  7: '##### ....# ...#. ...#. ..#.. ..#.. ..#..',
  8: '.###. #...# #...# .###. #...# #...# .###.',
  9: '.###. #...# #...# .#### ....# ...#. .##..',
  B: '####. #...# #...# ####. #...# #...# ####.',
  C: '.###. #...# #.... #.... #.... #...# .###.',
  E: '##### #.... #.... ####. #.... #.... #####',
  G: '.###. #.... #.... #..## #...# #...# .###.',
  Z: '##### ....# ...#. ..#.. .#... #.... #####',
  c: '.... .... .### #... #... #... .###',
  e: '..... ..... .###. #...# ##### #.... .###.',
  f: '..## .#.. #### .#.. .#.. .#.. .#..',
};

/** Pixelify lacks І, О and П. The others match their Latin twins, or keep З apart from 3. */
const CYRILLIC = {
  І: '### .#. .#. .#. .#. .#. ###',
  О: GLYPHS[0],
  П: '##### #...# #...# #...# #...# #...# #...#',
  З: '####. ....# ....# .###. ....# ....# ####.',
  В: GLYPHS.B,
  Е: GLYPHS.E,
  С: GLYPHS.C,
  е: GLYPHS.e,
  с: GLYPHS.c,
};

/** In thousandths of an em. Dots are wider than their pitch, as Pixelify's are. */
const WEIGHTS = { Regular: { pitch: 90.5, dot: 101 }, Bold: { pitch: 87.5, dot: 127 } };
const MARGIN = 61;
const BASELINE = -12;

function glyph([letter, drawing], { pitch, dot }) {
  const rows = drawing.split(' ').reverse();
  const path = new opentype.Path();
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) {
      const left = Math.round(MARGIN + run.index * pitch);
      const right = Math.round(MARGIN + (run.index + run[0].length - 1) * pitch + dot);
      const bottom = Math.round(BASELINE + y * pitch);
      path.moveTo(left, bottom);
      path.lineTo(right, bottom);
      path.lineTo(right, bottom + dot);
      path.lineTo(left, bottom + dot);
      path.close();
    }
  });
  const unicode = letter.codePointAt(0);
  const advanceWidth = Math.round(2 * MARGIN + (rows[0].length - 1) * pitch + dot);
  return new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth, path });
}

function writeFont(name, glyphs, styleName) {
  const weight = WEIGHTS[styleName];
  const missing = new opentype.Glyph({
    name: '.notdef',
    advanceWidth: 586,
    path: new opentype.Path(),
  });
  const font = new opentype.Font({
    familyName: 'Parlor Glyphs',
    styleName,
    unitsPerEm: 1000,
    ascender: 920,
    descender: -280,
    glyphs: [missing, ...Object.entries(glyphs).map((entry) => glyph(entry, weight))],
  });
  const file = `../src/ui/fonts/${name}-${styleName.toLowerCase()}.otf`;
  writeFileSync(new URL(file, import.meta.url), new Uint8Array(font.toArrayBuffer()));
}

for (const styleName of Object.keys(WEIGHTS)) {
  writeFont('parlor-glyphs', GLYPHS, styleName);
  writeFont('parlor-glyphs-cyrillic', CYRILLIC, styleName);
}
