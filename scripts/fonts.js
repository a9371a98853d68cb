// Reads the faces of src/ui/styles/fonts.css, and the letters that a language needs of them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable, SOURCE } from './message-files.js';
import { flat, translatedFolders } from './translation-faults.js';

/** A face without a range is for all text. */
export function fontFaces() {
  const sheet = readFileSync(join(SOURCE, 'ui/styles/fonts.css'), 'utf8');
  return sheet.match(/@font-face \{.*?\}/gs).map((rule) => {
    const ranges = [...rule.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(
      ([, from, to = from]) => `\\u{${from}}-\\u{${to}}`,
    );
    return {
      family: /font-family: '(.*?)'/.exec(rule)[1],
      isBold: /font-weight: 700;/.test(rule),
      url: /url\('(.*?)'\)/.exec(rule)[1],
      range: ranges.length > 0 ? new RegExp(`[${ranges.join('')}]`, 'u') : null,
    };
  });
}

/** Every letter, mark and digit of a language's files, in both cases. */
export function lettersIn(language) {
  const texts = translatedFolders().flatMap((folder) => flat(readTable(folder, language)));
  const letters = [...new Set(texts.map(([, text]) => text).join(''))].join('');
  const cases = letters + letters.toLocaleUpperCase(language) + letters.toLocaleLowerCase(language);
  return [...new Set(cases.match(/[\p{L}\p{M}\p{N}]/gu))];
}
