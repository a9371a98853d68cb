// Lists with a term on one line and its translation on the next.
import { mostCommon, scriptOf, share } from './cells';
import { isListTitle } from './headings';
import { withWords } from './lines';
import { withoutBullet } from './typed';
import type { Line, Row } from './types';

/** The lines between empty lines, if they are cards: nearly all of the same two to four lines. */
export function cardsOf(lines: readonly Line[]): Line[][] | null {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (!line.kind) blocks.at(-1)!.push(line);
    else if (line.kind !== 'picture') blocks.push([]);
  }
  const cards = blocks.filter(({ length }) => length > 0);
  const size = mostCommon(cards.map(({ length }) => length)) ?? 0;
  const isRegular = share(cards, ({ length }) => length === size) >= 0.7;
  return cards.length > 2 && size >= 2 && size <= 4 && isRegular ? cards : null;
}

const LABEL = /^\p{L}{1,12}: */u;

/** Whether the lines take turns at starting with two labels, such as "Q:" and "A:". */
export function hasLabels(lines: readonly Line[]): boolean {
  const labels = lines.map(({ text }) => LABEL.exec(withoutBullet(text))?.[0]);
  const turns = labels
    .slice(2)
    .map((label, index) => label && label === labels[index] && label !== labels[index + 1]);
  return share(turns, Boolean) >= 0.7;
}

type Side = (line: Line) => string | undefined;

/** Two lines at a time. A line whose label or script belongs to the other side stands alone. */
function pairUp(lines: readonly Line[], sideOf: Side, sides: readonly string[]): Line[][] {
  const fits = (line: Line | undefined, side: number): boolean =>
    !!line && (sides.length === 0 || (sideOf(line) ?? sides[side]) === sides[side]);
  const cards: Line[][] = [];
  for (let at = 0; at < lines.length; at += cards.at(-1)!.length)
    cards.push(lines.slice(at, fits(lines[at], 0) && fits(lines[at + 1], 1) ? at + 2 : at + 1));
  return cards;
}

/** The two labels or scripts that take turns, if any do, with that of the earlier line first. */
function sidesOf(lines: readonly Line[], sideOf: Side): string[] {
  const all = lines.map(sideOf);
  const turns = all.slice(1).map((side, at) => [all[at] ?? '', side ?? ''].sort().join('\n'));
  const usual = mostCommon(turns) ?? '';
  const sides = usual.split('\n');
  const isRegular =
    sides[0] && sides[0] !== sides[1] && share(turns, (turn) => turn === usual) > 0.6;
  return isRegular ? sides.sort((a, b) => all.indexOf(a) - all.indexOf(b)) : [];
}

/** Of the ways to pair the lines, the one that leaves fewest over. In a tie, the first may be a title. */
function alternating(lines: readonly Line[]): Line[][] {
  const [first, second] = lines;
  if (!first || !second) return first ? [[first]] : [];
  const sideOf: Side = hasLabels(lines)
    ? ({ text }) => LABEL.exec(withoutBullet(text))?.[0] ?? ''
    : ({ text }) => scriptOf(text);
  const sides = sidesOf(lines, sideOf);
  const plain = pairUp(lines, sideOf, sides);
  const titled = [[first], ...pairUp(lines.slice(1), sideOf, sides.toReversed())];
  const mayBeTitle = second.line > first.line + 1 || isListTitle([first.text], first.text);
  return titled.length < plain.length + Number(mayBeTitle) ? titled : plain;
}

export function splitAtLineEnds(lines: readonly Line[]): Row[] {
  const words = withWords(lines);
  const rows = (cardsOf(lines) ?? alternating(words)).map(cardRow);
  return hasLabels(words)
    ? rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.replace(LABEL, '')) }))
    : rows;
}

export function cardRow(card: readonly Line[]): Row {
  const cells = card.map(({ text }) => withoutBullet(text));
  return { line: card[0]!.line, text: cells.join(' / '), cells, lines: card };
}
