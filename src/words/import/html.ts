// Turns HTML into the lines, headings, table rows and cards that a reader would see.
import { Parser } from 'htmlparser2';
import { MAX_LIST_BYTES } from '../list';
import { hasText, MAX_COLUMNS } from './cells';
import { withoutSounds } from './clean';
import { hasCloze } from './cloze';
import type { Line, Note } from './types';

export interface Block extends Line {
  /** 1 to 6 for a heading. */
  level?: number;
  /** A table's row, or a card's front and the lines of its back. */
  cells?: string[];
  isTableHead?: boolean;
  note?: Note;
}

const tags = (names: string): ReadonlySet<string> => new Set(names.split(' '));
const HIDDEN = tags('head style script template rt rp nav');
const BREAKS = tags(
  'br hr p div li ul ol dl dt dd pre blockquote section article main header footer aside figure figcaption caption table tr td th details summary h1 h2 h3 h4 h5 h6',
);
const CELLS = tags('td th summary dt');
const INLINE = tags(
  'html body meta link title thead tbody tfoot colgroup col a abbr audio b big center cite code del em font i img input ins kbd label mark q rb ruby s small source span strike strong sub sup tt u video wbr',
);
/** Anything else in angle brackets, as in "<sich> freuen", is a person's text. Word's tags have a colon. */
const isTag = (name: string): boolean =>
  BREAKS.has(name) || INLINE.has(name) || HIDDEN.has(name) || name.includes(':');

interface Listener {
  open(name: string, attributes: Record<string, string>, index: number): void;
  close(name: string): void;
  text(text: string, index: number): void;
  comment?(text: string, index: number): void;
}

/** The parser's time grows with the square of the tags that are open at once. */
const MAX_DEPTH = 2000;

/** Reports what is visible, each with its place in `html`. False if it gave up on too many open tags. */
export function walk(html: string, listener: Listener): boolean {
  let depth = 0;
  let hiddenDepth = 0;
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (++depth > MAX_DEPTH) return parser.pause();
      if (HIDDEN.has(name)) hiddenDepth++;
      if (hiddenDepth > 0) return;
      if (isTag(name)) listener.open(name, attributes, parser.startIndex);
      else listener.text(html.slice(parser.startIndex, parser.endIndex + 1), parser.startIndex);
    },
    onclosetag(name) {
      if (depth <= MAX_DEPTH) depth--;
      if (HIDDEN.has(name)) hiddenDepth--;
      else if (hiddenDepth === 0) listener.close(name);
    },
    ontext: (text) => hiddenDepth === 0 && listener.text(text, parser.startIndex),
    oncomment: (text) => listener.comment?.(text, parser.startIndex),
  });
  parser.end(html);
  return depth <= MAX_DEPTH;
}

/** Whether a line goes on from the one above, and is no further sense of a word. */
const goesOn = (above: string, line: string): boolean =>
  /[,;:/.!?。、–-]/.test(above.slice(-1)) || /^[([]|^\p{Ll}.*[.!?]$/u.test(line);

/** The text that Anki would show for a field. Its lines are senses ("Hund; Köter"), unless it is prose. */
export function visibleText(html: string, isProse = hasCloze(html)): string {
  if (!/[<&[]/.test(html)) return html;
  const lines = [''];
  const endLine = (name: string): void => void (BREAKS.has(name) && lines.push(''));
  const text = (piece: string): void => void (lines[lines.length - 1] += piece);
  if (!walk(html, { open: endLine, close: endLine, text })) return html;
  const shown = lines.map((line) => withoutSounds(line).trim()).filter(Boolean);
  return shown
    .map(
      (line, at) => (at === 0 ? '' : isProse || goesOn(shown[at - 1]!, line) ? ' ' : '; ') + line,
    )
    .join('');
}

class BlockCollector implements Listener {
  readonly blocks: Block[] = [];
  private pending = '';
  /** Looking through `pending` for each piece would take quadratic time. */
  private hasPendingText = false;
  private pendingLine = 1;
  private hasPicture = false;
  private level: number | undefined;
  /** The row or card being filled. */
  private group: (Block & { cells: string[] }) | null = null;
  /** Within a table's cell or a card's front, a line break is only a space. */
  private isInCell = false;
  private span = { columns: 1, rows: 1 };
  /** By column: the cells from the rows above that reach further down. */
  private merged: { text: string; rows: number }[] = [];
  private hasLineBreak = false;
  /** Characters that merged cells have added. */
  repeated = 0;
  private isPreformatted = false;
  private line = 1;
  private countedTo = 0;

  constructor(
    private readonly html: string,
    private readonly keepsLineEnds: boolean,
  ) {}

  open(name: string, attributes: Record<string, string>, index: number): void {
    this.advance(index);
    if (name === 'img' && !this.hasPendingText)
      [this.hasPicture, this.pendingLine] = [true, this.line];
    if (!BREAKS.has(name)) return;
    this.endLine();
    if (name === 'pre') this.isPreformatted = true;
    if (/^h\d$/.test(name)) this.level = Number(name[1]);
    if (name === 'tr' || name === 'summary' || name === 'dt') {
      this.endGroup();
      this.group = { line: this.line, text: '', cells: [], isTableHead: name === 'tr' };
    }
    if (name === 'td' && this.group) this.group.isTableHead = false;
    if (CELLS.has(name)) {
      this.isInCell = true;
      this.hasLineBreak = false;
      const rows = attributes.rowspan === '0' ? Infinity : Number(attributes.rowspan) || 1;
      this.span = { columns: Math.min(Number(attributes.colspan) || 1, MAX_COLUMNS), rows };
    }
  }

  close(name: string): void {
    if (CELLS.has(name) && this.group) {
      const { cells } = this.group;
      this.takeMerged(cells, cells.length);
      for (let at = 0; at < this.span.columns && cells.length < MAX_COLUMNS; at++) {
        const text = at === 0 ? this.pending : '';
        if (this.span.rows > 1) this.merged[cells.length] = { text, rows: this.span.rows - 1 };
        cells.push(text);
      }
      this.isInCell = false;
      this.clearPending();
    }
    if (/^t(able|head|body)$/.test(name)) this.merged = [];
    if (!BREAKS.has(name)) return;
    this.endLine();
    if (name === 'pre') this.isPreformatted = false;
    if (/^h\d$/.test(name)) this.level = undefined;
    if (name === 'tr' || name === 'details' || name === 'dl') this.endGroup();
  }

  text(text: string, index: number): void {
    this.advance(index);
    const isBreak = this.keepsLineEnds || this.isPreformatted;
    for (const [offset, piece] of text.split('\n').entries()) {
      if (offset > 0 && isBreak) this.endLine();
      if (hasText(piece)) {
        if (!this.hasPendingText) this.pendingLine = this.line + offset;
        if (this.isInCell && this.hasLineBreak && this.group) this.group.note = 'wrapped';
        this.hasPendingText = true;
      }
      const spaced = offset > 0 ? ` ${piece}` : piece;
      this.pending += isBreak ? spaced : spaced.replace(/\s+/g, ' ');
    }
  }

  /** Markdown's renderer leaves the number of the source line in a comment. */
  comment(text: string, index: number): void {
    this.advance(index);
    this.line = Number(/^line (\d+)$/.exec(text)?.[1] ?? this.line);
  }

  finish(): Block[] {
    this.endLine();
    this.endGroup();
    return this.blocks;
  }

  private advance(index: number): void {
    for (; this.countedTo < index; this.countedTo++)
      if (this.html[this.countedTo] === '\n') this.line++;
  }

  private endLine(): void {
    if (this.isInCell) {
      this.hasLineBreak ||= this.hasPendingText;
      return void (this.pending += ' ');
    }
    const [line, text] = [this.pendingLine, this.pending.replace(/^ +/, '').trimEnd()];
    if (this.hasPicture && /^[-*+]?$/.test(text))
      this.blocks.push({ line, text: '', kind: 'picture' });
    else if (text && this.group) this.group.cells.push(text);
    else if (!/^[-*+]?$/.test(text)) this.blocks.push({ line, text, level: this.level });
    this.clearPending();
  }

  private clearPending(): void {
    [this.pending, this.hasPendingText, this.hasPicture] = ['', false, false];
  }

  /** Fills the row up to column `until`, and on from there for as long as cells from above are in the way. */
  private takeMerged(cells: string[], until: number): void {
    for (let above; (above = this.merged[cells.length])?.rows || cells.length < until;) {
      const text = above?.rows ? (above.rows--, above.text) : '';
      this.repeated += text.length + 1;
      cells.push(text);
    }
  }

  private endGroup(): void {
    if (this.repeated > MAX_LIST_BYTES) this.merged = [];
    if (this.group)
      this.takeMerged(this.group.cells, this.merged.findLastIndex((above) => above?.rows) + 1);
    const cells = this.group?.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
    if (cells?.some(hasText)) this.blocks.push({ ...this.group!, cells, text: cells.join(' / ') });
    this.group = null;
  }
}

/** Null for text that is too deeply nested, or repeats too much, to be a document. */
export function htmlBlocks(html: string, keepsLineEnds = false): Block[] | null {
  const collector = new BlockCollector(html, keepsLineEnds);
  return walk(html, collector) && collector.repeated <= MAX_LIST_BYTES ? collector.finish() : null;
}
