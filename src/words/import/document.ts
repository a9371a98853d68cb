// From the blocks of a Markdown or HTML document to rows.
import { cardRow } from './cards';
import { filledCount, isPair, mostCommon, share } from './cells';
import type { Block } from './html';
import { isComment, withWords } from './lines';
import { aikenOr, inOrder, pairTable } from './text';
import { splitAtMark, STRONG_MARKS, withoutBullet } from './typed';
import type { Choices, Line, Row, Table } from './types';

const isLoose = ({ cells, level, kind }: Block): boolean => !cells && !level && !kind;
const isOwnPair = (text: string): boolean =>
  filledCount(splitAtMark(text, [...STRONG_MARKS, /[;,]\S/])) > 1;

/** Makes a card of each heading and the lines under it, unless the headings only divide a list. */
function withHeadingCards(blocks: readonly Block[]): readonly Block[] {
  const level = mostCommon(blocks.flatMap((block) => block.level ?? []));
  const sections: Block[][] = [];
  const others: Block[] = [];
  let open: Block[] | null = null;
  for (const block of blocks) {
    if (level && block.level === level) sections.push((open = [block]));
    else if (open && isLoose(block)) open.push(block);
    else {
      others.push(block);
      if (!block.kind) open = null;
    }
  }
  const isCard = ([, ...back]: Block[]): boolean =>
    back.length === 1 || (back.length > 0 && back.length <= 3 && !isOwnPair(back[0]!.text));
  if (sections.length < 3 || share(sections, isCard) < 0.7) return blocks;
  return [
    ...others,
    ...sections.map((section) => ({ ...cardRow(section), lines: undefined })),
  ].sort((a, b) => a.line - b.line);
}

/** Puts back the empty lines, by which cards of two lines are told apart. */
const withGaps = (blocks: readonly Block[]): Line[] =>
  blocks.flatMap(({ line, text, kind }, index): Line[] => {
    const own: Line = { line, text, kind: kind ?? (isComment(text) ? 'comment' : undefined) };
    const isApart = index > 0 && line > blocks[index - 1]!.line + 1;
    return isApart ? [{ line: line - 1, text: '', kind: 'empty' }, own] : [own];
  });

function blockTable(all: readonly Block[], choices: Choices): Table {
  const blocks = withHeadingCards(all);
  const titles = blocks.flatMap(({ line, text, level }): Row[] =>
    level ? [{ line, text, cells: [text], fault: 'title' }] : [],
  );
  const structured = blocks.filter((block): block is Block & Row => !!block.cells);
  const lines = withGaps(blocks.filter(({ cells, level }) => !cells && !level));
  const isMostlyLines = structured.filter(isPair).length < Math.min(3, withWords(lines).length);
  const loose = pairTable(lines, isMostlyLines ? choices : { separator: 'typed', wrapped: false });
  if (isMostlyLines)
    return { ...loose, emptyLines: 0, rows: inOrder([...titles, ...structured, ...loose.rows]) };

  // Beside tables and cards, a list's items are words too. Other text is not, even with a dash in it.
  const isItem = (row: Row): boolean => isPair(row) && withoutBullet(row.text) !== row.text.trim();
  const rest = loose.rows.map((row): Row =>
    row.fault || isItem(row) ? row : { ...row, fault: 'prose' },
  );
  return {
    rows: inOrder([...titles, ...structured, ...rest]),
    emptyLines: 0,
    used: {},
    doubts: [],
  };
}

export const documentTable = (blocks: readonly Block[], choices: Choices): Table =>
  aikenOr(
    blocks.map(({ line, text, kind }) => ({ line, text, kind })),
    choices,
    () => blockTable(blocks, choices),
  );
