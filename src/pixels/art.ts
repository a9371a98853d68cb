/**
 * The letter for each palette index: empty, blacK, grEy, Silver (light grey), White, Red, Orange,
 * Amber (gold), Yellow, Green, Dark green, Cyan, Blue, Purple, pInk, browN.
 */
const LETTERS = '.KESWROAYGDCBPIN';

/**
 * Reads square pixel art, written as rows of letters with white space between them, into hex
 * digits. Eight or sixteen rows give a Picture; icons and monsters may have any number.
 */
export function art(rows: string): string {
  const letters = rows.replace(/\s/g, '');
  if (!Number.isInteger(Math.sqrt(letters.length))) throw new Error(`Art is not square: ${rows}`);
  return Array.from(letters, (letter) => {
    const colour = LETTERS.indexOf(letter);
    if (colour < 0) throw new Error(`No colour is called ${letter}`);
    return colour.toString(16);
  }).join('');
}
