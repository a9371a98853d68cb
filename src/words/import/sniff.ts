import type { Problem } from './types';

const SNIFFED_BYTES = 2000;

const ascii = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

/** Recognises files that are not text lists by their first and last bytes, whatever their name. */
export function foreignFormat(bytes: Uint8Array): Problem | null {
  const head = ascii(bytes.subarray(0, SNIFFED_BYTES));
  if (head.startsWith('PK\x03\x04')) {
    const names = head + ascii(bytes.subarray(-SNIFFED_BYTES));
    if (/collection\.anki2/.test(names)) return 'anki-package';
    if (/word\/|ppt\/|opendocument\.(text|presentation)/.test(names)) return 'document';
    return 'workbook';
  }
  if (head.startsWith('\xd0\xcf\x11\xe0')) return 'workbook';
  if (head.startsWith('SQLite format 3')) return 'anki-package';
  const start = head.replace(/^\xef\xbb\xbf/, '').trimStart();
  if (/^<(\?xml|!doctype html|html)/i.test(start)) {
    return /office:(spreadsheet|excel)/i.test(start) ? 'workbook' : 'document';
  }
  return /^(%PDF-|\{\\rtf)/.test(start) ? 'document' : null;
}

/** The same from a name alone, for a file too large to be read. */
export function foreignName(fileName: string): Problem | null {
  if (/\.(apkg|colpkg|anki2)$/i.test(fileName)) return 'anki-package';
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(fileName)) return 'workbook';
  return /\.(docx?|odt|pages|pdf|rtf)$/i.test(fileName) ? 'document' : null;
}

/** Decoded text that is full of control characters was never text. */
export function looksBinary(text: string): boolean {
  const head = text.slice(0, SNIFFED_BYTES);
  const controls = head.match(/[^\P{Cc}\s\u0080-\u009f]/gu)?.length ?? 0;
  return controls > 2 && controls > head.length / 50;
}
