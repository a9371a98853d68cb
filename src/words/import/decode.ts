import { ENCODINGS, type Encoding } from './types';

export interface Decoded {
  text: string;
  encoding: Encoding | null;
  isSure: boolean;
}

/** The upper half of Excel's "CSV (MS-DOS)", which TextDecoder lacks. */
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

const WESTERN = /[äöüßéèêëàâáçîïíôóûùúñãõœåæøì]/;
/** The lower-case letters that each encoding is mostly used for. */
const USUAL_LETTERS: Record<Encoding, RegExp> = {
  'windows-1252': WESTERN,
  macintosh: WESTERN,
  cp850: WESTERN,
  'windows-1250': /[äöüßáéíóúýąćęłńśźżčďěňřšťůžőűăâîşţ]/,
  'windows-1254': /[äßçğıöşüâî]/,
  'windows-1251': /[а-яёіїє]/,
  'windows-1253': /[ά-ώ]/,
  'windows-1255': /[א-ת]/,
  'windows-1256': /[ء-ي]/,
  shift_jis: /[ぁ-ー一-鿿]/,
  gb18030: /[一-鿿]/,
  'euc-kr': /[가-힣]/,
};
const USUAL_MARKS = /[\u00a0–—’‘“”„«»…€°¿¡•´]/;
/** Marks inside words, capitals after small letters, mixed scripts, or accents four in a row. */
const ODD_SPELLING =
  /\p{L}[„“”‘«»…€°¿¡•–—]\p{Ll}|\p{Ll}\p{Lu}|[a-z](?![\p{sc=Latin}])\p{L}|(?![\p{sc=Latin}])\p{L}[a-z]|[À-ž]{4}/u;
/** Western letters that are also what Central European text turns into. */
const DOUBTFUL = /[øæ]|ì\p{L}/u;
const SAMPLE_BYTES = 20_000;
const UTF8 = new TextDecoder();

function decodeAs(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding === 'cp850') {
    return Array.from(bytes, (byte) => CP850[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
  // Without `stream`, some Node versions read windows-1252 as Latin-1 and lose dashes and œ.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function strictUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** UTF-16 shows by its mark, or by the zero byte in every Latin letter, tab and line end. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 1000);
  const zeros = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= head.length / 20) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** The share of the words beyond ASCII that look like real words in this encoding. */
function plausibility(text: string, encoding: Encoding): number {
  const words = text.split(/[\t\n\r ,;]/).filter((word) => /\P{ASCII}/u.test(word));
  const isUsual = (letter: string): boolean =>
    USUAL_LETTERS[encoding].test(letter.toLowerCase()) || USUAL_MARKS.test(letter);
  const real = words.filter(
    (word) => word.match(/\P{ASCII}/gu)!.every(isUsual) && !ODD_SPELLING.test(word),
  );
  // A mark that stands where a letter could is weaker evidence than the letter.
  const lettered = real.filter((word) => /(?!\p{ASCII})[\p{Ll}\p{Lo}]/u.test(word));
  return (real.length + lettered.length / 100) / Math.max(1, words.length);
}

function guessEncoding(bytes: Uint8Array): { encoding: Encoding; isSure: boolean } {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const [best] = ENCODINGS.map((encoding) => {
    const text = decodeAs(sample, encoding);
    return { encoding, text, score: plausibility(text, encoding) };
  }).sort((a, b) => b.score - a.score);
  const { encoding, text, score } = best!;
  return {
    encoding,
    isSure: USUAL_LETTERS[encoding] === WESTERN && score >= 0.98 && !DOUBTFUL.test(text),
  };
}

function splitLines(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(10, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
    start = end;
  }
  return lines;
}

export function decode(bytes: Uint8Array, chosen?: Encoding): Decoded {
  const order = utf16Order(bytes);
  const unicode = order ? new TextDecoder(order).decode(bytes) : strictUtf8(bytes);
  if (unicode !== null) return { text: unicode, encoding: null, isSure: true };

  // Two files pasted together can differ, so lines that are UTF-8 stay UTF-8.

  const lines = UTF8.decode(bytes).split('\n');
  const isBroken = (line: string): boolean => line.includes('\ufffd');
  const accented = lines.filter((line) => /\P{ASCII}/u.test(line));
  const isMixed = accented.filter((line) => !isBroken(line)).length > accented.length / 5;
  const parts = isMixed ? splitLines(bytes) : [];
  const legacy = isMixed
    ? Uint8Array.from(
        parts.filter((_, index) => isBroken(lines[index]!)).flatMap((part) => [...part]),
      )
    : bytes;
  const { encoding, isSure } = chosen ? { encoding: chosen, isSure: true } : guessEncoding(legacy);
  const text = decodeAs(legacy, encoding);
  if (!isMixed) return { text, encoding, isSure };
  const mended = text.split('\n').reverse();
  return {
    text: lines.map((line) => (isBroken(line) ? mended.pop() : line)).join('\n'),
    encoding,
    isSure,
  };
}

const WESTERN_UPPER_HALF = decodeAs(
  Uint8Array.from({ length: 128 }, (_, index) => 128 + index),
  'windows-1252',
);
const CONTINUATION = `[${WESTERN_UPPER_HALF.slice(0, 64)}]`;
const MOJIBAKE = new RegExp(`[ÂÃÅ]${CONTINUATION}|â€${CONTINUATION}`, 'g');

/** Undoes UTF-8 that a spreadsheet read as Windows text and saved again: "TÃ¼r" is "Tür". */
export function mendMojibake(text: string): string {
  return text.replace(MOJIBAKE, (run) => {
    const bytes = Uint8Array.from(run, (character) => 128 + WESTERN_UPPER_HALF.indexOf(character));
    const mended = UTF8.decode(bytes);
    // Å and a quotation mark is real Swedish; of what starts with Å, only œ is common.
    return run.startsWith('Å') && !/œ/i.test(mended) ? run : mended;
  });
}
