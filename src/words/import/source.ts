// The slow first step: from a file or pasted text to what it holds. Its libraries load on demand.
import { MAX_LIST_BYTES, MAX_LIST_ROWS } from '../list';
import { hasEntities, hasFormattingTags } from './clean';
import { isOwnExport } from './export';
import type { Block } from './html';
import { plainText } from './lines';
import { foreignFormat, isGift, looksBinary, markupLanguage } from './sniff';
import type { Encoding, Problem, Row } from './types';
import type { Sheet } from './xlsx';

/** Leaves room for headings, empty lines and cards. Beyond it, a file is refused without being split. */
const MAX_LINES = 10 * MAX_LIST_ROWS;

export interface TextSource {
  kind: 'text';
  text: string;
  /** Set if it is a Markdown or HTML document. */
  blocks?: Block[] | null;
  /** Set if it is a quiz in GIFT. */
  questions?: Row[];
  /** Set if its cells may hold HTML. */
  visibleText?: (html: string) => string;
}

export type Source = { encoding?: Encoding } & (
  TextSource | { kind: 'workbook'; sheets: Sheet[] } | { kind: 'refused'; problem: Problem }
);

export const refused = (problem: Problem): Source => ({ kind: 'refused', problem });

async function openText(written: string, fileName: string): Promise<Source> {
  if (looksBinary(written)) return refused('binary');
  const trimmed = written.trimEnd();
  const rowEnd = /[\r\n]/.test(trimmed) ? /\r\n?|\n/ : ';';
  if (trimmed.split(rowEnd, MAX_LINES + 1).length > MAX_LINES) return refused('too-many-rows');
  const source: TextSource = { kind: 'text', text: written };
  if (isOwnExport(written)) return source;
  const text = plainText(written);
  if (isGift(text, fileName)) {
    const questions = (await import('./gift')).giftRows(text);
    return questions ? { ...source, questions } : refused('too-many-rows');
  }
  // An Anki export says what it is, even inside a Markdown fence.
  const language = /^#(separator|html):/m.test(text) ? null : markupLanguage(text, fileName);
  if (language === 'markdown')
    return { ...source, blocks: (await import('./markdown')).markdownBlocks(text) };
  if (language === 'html') return { ...source, blocks: (await import('./html')).htmlBlocks(text) };
  const mayHoldHtml = /^#html:true/im.test(text) || hasFormattingTags(text) || hasEntities(text);
  return mayHoldHtml ? { ...source, visibleText: (await import('./html')).visibleText } : source;
}

/** Rejects only if a library cannot be fetched. */
export async function openSource(
  input: string | Uint8Array,
  fileName = '',
  chosen?: Encoding,
): Promise<Source> {
  if (typeof input === 'string') {
    return new TextEncoder().encode(input).length > MAX_LIST_BYTES
      ? refused('too-large')
      : openText(input, fileName);
  }
  const format = foreignFormat(input);
  if (format && format !== 'zip') return refused(format);
  if (input.length > MAX_LIST_BYTES) return refused('too-large');
  if (format === 'zip') {
    const sheets = (await import('./xlsx')).readWorkbook(input);
    if (typeof sheets === 'string') return refused(sheets);
    return sheets.length > 0 ? { kind: 'workbook', sheets } : refused('empty');
  }
  const encoding = chosen ?? (await import('./decode')).detectEncoding(input);
  return { ...(await openText(new TextDecoder(encoding).decode(input), fileName)), encoding };
}
