import { share } from './cells';
import type { Problem } from './types';

const SNIFFED_BYTES = 2000;

const ascii = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

/** Recognises files that are not text by their first and last bytes, whatever their name. */
export function foreignFormat(bytes: Uint8Array): Problem | 'zip' | null {
  const head = ascii(bytes.subarray(0, SNIFFED_BYTES));
  if (head.startsWith('PK\x03\x04')) {
    const names = head + ascii(bytes.subarray(-SNIFFED_BYTES));
    if (/collection\.anki2/.test(names)) return 'anki-package';
    if (/word\/|ppt\/|opendocument\.(text|presentation)/.test(names)) return 'document';
    return 'zip';
  }
  if (head.startsWith('\xd0\xcf\x11\xe0')) return 'workbook';
  if (head.startsWith('SQLite format 3')) return 'anki-package';
  const start = head.replace(/^\xef\xbb\xbf/, '').trimStart();
  if (/^<\?xml/i.test(start) && !/<html/i.test(start)) {
    return /office:(spreadsheet|excel)/i.test(start) ? 'workbook' : 'document';
  }
  return /^(%PDF-|\{\\rtf)/.test(start) ? 'document' : null;
}

/** By its name, or by its first bytes if a download has renamed it. */
export const isAnkiPackage = (fileName: string, start: string): boolean =>
  /\.(apkg|colpkg)$/i.test(fileName) || /^PK.*collection\.anki2/s.test(start);

/** The same from a name alone, for a file too large to be read. */
export function foreignName(fileName: string): Problem | null {
  if (/\.anki21?$/i.test(fileName)) return 'anki-package';
  if (/\.(xlsb?|ods|numbers)$/i.test(fileName)) return 'workbook';
  return /\.(docx?|odt|pages|pdf|rtf)$/i.test(fileName) ? 'document' : null;
}

/** Decoded text that is full of control characters was never text. */
export function looksBinary(text: string): boolean {
  const head = text.slice(0, SNIFFED_BYTES);
  const controls = head.match(/[^\P{Cc}\s\u0080-\u009f]/gu)?.length ?? 0;
  return controls > 2 && controls > head.length / 50;
}

const MAX_LINES_A_QUESTION = 20;
const GIFT_ANSWERS = /\{\s*(?:[=~#]|\d*:[A-Z_]{2,20}:|\/\/ |(?:T|F|TRUE|FALSE)\s*[}#])/g;

/** Most of its braces hold answers. A dictionary's "Katze {F}" has others beside it. */
export function isGift(text: string, fileName: string): boolean {
  if (!text.includes('{')) return false;
  if (/\.gift(\.txt)?$/i.test(fileName) || /^(::[^:\n]+::|\$CATEGORY:)/m.test(text)) return true;
  const answers = text.match(GIFT_ANSWERS)?.length ?? 0;
  const isStray = answers * MAX_LINES_A_QUESTION < text.split('\n').length;
  return answers > 0.6 * (text.match(/(?<!\\)\{/g)?.length ?? 0) && !isStray;
}

const HTML_PAGE = /^\s*<(?:!doctype html|\?xml|html|head|body|meta|table|dl|[uo]l)\b/i;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: ]+$/;
/** At the start of a line that has no tab. With one, it is a field of an Anki export. */
const MARKDOWN_BLOCK =
  /^ *(?:[-*] )?(?:<(?:details|table|dl)\b[^\t]*|(?:<(?:p|div|center)\b[^<>]*>)?<img\b[^<>]*>(?:<\/\w+>)? *|!\[[^[\]]*\]\([^()]*\) *)$/i;

/** Whether a text is a document with formatting, as opposed to a list that has a `#` or a `<` in it. */
export function markupLanguage(text: string, fileName: string): 'html' | 'markdown' | null {
  if (/\.(md|markdown)$/i.test(fileName)) return 'markdown';
  if (/\.x?html?$/i.test(fileName) || HTML_PAGE.test(text)) return 'html';
  const lines = text.split('\n').filter(Boolean);
  const isMarkdown =
    lines.some((line) => TABLE_RULE.test(line) || MARKDOWN_BLOCK.test(line)) ||
    share(lines, (line) => /^#{1,6} /.test(line)) >= 0.2 ||
    share(lines, (line) => /\*\*[^*]+\*\*|`[^`]+`/.test(line)) >= 0.4;
  return isMarkdown ? 'markdown' : null;
}
