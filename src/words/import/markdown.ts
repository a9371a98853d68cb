import MarkdownIt from 'markdown-it';
import { MAX_LINE_LENGTH } from './cells';
import { htmlBlocks, type Block } from './html';

// Without the list rule, "1. Mai" keeps its number. The others would hide lines from the list.
const markdown = new MarkdownIt({ html: true }).disable([
  'list',
  'code',
  'reference',
  'lheading',
  'html_block',
]);

const renderToken = markdown.renderer.renderToken.bind(markdown.renderer);
markdown.renderer.renderToken = (tokens, index, options) => {
  const { map, type } = tokens[index]!;
  const place = map ? `<!--line ${map[0] + 1}-->` : '';
  // A paragraph may open a <details> that a later one closes, so it gets no tags of its own.
  if (type.startsWith('paragraph')) return place || '\n';
  return place + renderToken(tokens, index, options);
};
const fence = markdown.renderer.rules.fence!;
markdown.renderer.rules.fence = (tokens, index, ...rest) =>
  `<!--line ${tokens[index]!.map![0] + 2}-->${fence(tokens, index, ...rest)}`;

/** A star within a word, as in "Lehrer*in", is a letter and no emphasis. */
const INNER_STAR = /(?<=\p{L})\*(?=\p{L})/gu;
const EMBEDDED_PICTURE = /data:image\/[^\s"')]+/g;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?: .*\n)*)+---$/m;

export function markdownBlocks(text: string): Block[] | null {
  const front = text.startsWith('---') ? (FRONT_MATTER.exec(text)?.[0] ?? '') : '';
  const body = text
    .replace(front, front.replace(/.+/g, ''))
    .replace(EMBEDDED_PICTURE, '')
    // Table rows and paragraphs that long hold no pair, and would take seconds.
    .replace(/^[^<\n].*/gm, (line) => line.slice(0, MAX_LINE_LENGTH))
    .replace(INNER_STAR, '&#42;');
  const settings: Block[] = front ? [{ line: 1, text: front, kind: 'comment' }] : [];
  const blocks = htmlBlocks(markdown.render(body), true);
  return blocks && [...settings, ...blocks];
}
