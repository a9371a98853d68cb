// A Vite plugin for the files that belong to one language, apart from its messages.
import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { fontFaces, lettersIn } from './fonts.js';
import { LANGUAGES_FILE, readJson, readTable, SOURCE } from './message-files.js';

export const hashOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 8);

const SITE = join(SOURCE, 'app/site');

export const manifestIn = (code) => ({
  ...readJson('manifest.webmanifest'),
  ...(readTable(SITE, code).description && {
    description: readTable(SITE, code).description,
    lang: code,
    dir: readJson(LANGUAGES_FILE)[code].dir,
  }),
});

/**
 * Writes each language's manifest and its words for old browsers, and then a list of all its files. The
 * service worker knows only these lists, so that it does not grow with every language.
 */
export const languageFiles = {
  name: 'language-files',
  apply: 'build',
  enforce: 'post',
  generateBundle(_, bundle) {
    const emit = (fileName, data) => {
      this.emitFile({ type: 'asset', fileName, source: JSON.stringify(data) });
      return fileName;
    };
    const files = Object.keys(bundle);
    for (const code of Object.keys(readJson(LANGUAGES_FILE))) {
      const letters = lettersIn(code).join('');
      const fonts = fontFaces()
        .filter(({ range }) => range?.test(letters))
        .map(({ url }) => basename(url).replace(/\.\w+$/, '-'));
      const isOwn = (name) =>
        new RegExp(`^messages\\.[\\w-]+\\.${code}-`).test(name) ||
        fonts.some((font) => name.startsWith(font));
      const own = files.filter((file) => isOwn(basename(file)));
      // English has these in files that every device keeps.
      if (code !== 'en') {
        const { tooOld, howToUpdate } = { ...readTable(SITE, 'en'), ...readTable(SITE, code) };
        own.push(
          emit(`manifest.${code}.webmanifest`, manifestIn(code)),
          emit(`unsupported.${code}.json`, [code, tooOld, howToUpdate]),
        );
      }
      emit(`assets/language.${code}-${hashOf(own.sort().join())}.json`, own);
    }
  },
};
