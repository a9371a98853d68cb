// A Vite plugin that turns an area into the module behind `import { t } from './messages'`.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';
import { normalizePath } from 'vite';
import {
  argumentsOf,
  fileOf,
  isArea,
  LANGUAGES_FILE,
  partsOf,
  readJson,
  readTable,
  SOURCE,
  tableCode,
} from './message-files.js';

const RUNTIME = JSON.stringify(normalizePath(join(SOURCE, 'ui/base/areas.ts')));

/** An area's module is `messages:FOLDER`, and each of its translations `messages:FOLDER:LANGUAGE`. */
const PREFIX = '\0messages:';
const idOf = (folder, ...language) => PREFIX + [folder, ...language].join(':');
const splitId = (id) => id.slice(PREFIX.length).split(':');

/** Marks the import of a folder of plain data, with a JSON file for each language. It loads like an area. */
const BY_LANGUAGE = '+by-language';

const TEST_LANGUAGE = 'en-XB';

/** English made a third longer, with each word written from right to left. */
export function inTestLanguage(message) {
  let letters = 0;
  const stretch = (word) => word.replace(/./gu, (letter) => letter.repeat(++letters % 3 ? 1 : 2));
  const texts = partsOf(message).filter(({ type }) => type === TYPE.literal);
  const isText = (at) =>
    texts.some(({ location: { start, end } }) => at >= start.offset && at < end.offset);
  return message.replace(/\p{L}+/gu, (word, at) =>
    isText(at) ? `\u200f\u202e${stretch(word)}\u202c\u200f` : word,
  );
}

/** English decides which messages there are and which take values, and stands in for a missing one. */
export function translationCode(english, translated) {
  const table = tableCode(english, (original, keys) => {
    const compiled = compile(translated(original, keys) ?? original);
    const code = JSON.stringify(compiled);
    return argumentsOf(original).length > 0 ? `toFunction(${code})` : code;
  });
  return `(toFunction) => (${table})`;
}

function messagesCode(area, language) {
  const table = readTable(area, language);
  const lookUp = (_, keys) => keys.reduce((entry, key) => entry?.[key], table);
  const translated = language === TEST_LANGUAGE ? inTestLanguage : lookUp;
  return `export default ${translationCode(readTable(area, 'en'), translated)};`;
}

/** Gives the files of `languages` as they are, by language. */
function dataCode(folder, languages) {
  const imports = languages.map(
    (code, at) => `import file${at} from ${JSON.stringify(normalizePath(fileOf(folder, code)))};`,
  );
  const entries = languages.map((code, at) => `${JSON.stringify(code)}: file${at}`);
  return `${imports.join(' ')} export default () => ({ ${entries.join(', ')} });`;
}

/**
 * With `loadsOnDemand`, a build fetches only the language on the screen. Otherwise every language is
 * there at once, and a test can set `language.value`. `withTestLanguage` adds the test language.
 */
export function messages({ loadsOnDemand = false, withTestLanguage = false } = {}) {
  const languages = readJson(LANGUAGES_FILE);
  if (withTestLanguage) languages[TEST_LANGUAGE] = { name: 'Test', dir: 'rtl' };
  let isLazy = false;

  function areaCode(folder) {
    const ids = Object.keys(languages).map((language) => JSON.stringify(idOf(folder, language)));
    const imports = isLazy ? [] : ids.map((id, at) => `import source${at} from ${id};`);
    const sources = Object.keys(languages).map((language, at) => {
      const source = isLazy ? `{ load: () => import(${ids[at]}) }` : `source${at}`;
      return `${JSON.stringify(language)}: ${source}`;
    });
    return `import { defineArea } from ${RUNTIME}; ${imports.join(' ')}
      export const t = /* @__PURE__ */ defineArea({ ${sources.join(', ')} });`;
  }

  const areas = {
    name: 'messages',
    enforce: 'pre',
    configResolved: ({ command }) => void (isLazy = loadsOnDemand && command === 'build'),
    resolveId: {
      filter: { id: /\/messages$|\+by-language$|^\0messages:/ },
      handler(source, importer) {
        if (source.startsWith(PREFIX)) return source;
        const folder = resolve(dirname(importer ?? ''), source);
        const isOurs = source.endsWith(BY_LANGUAGE) || isArea(folder);
        return isOurs ? idOf(normalizePath(relative(SOURCE, folder))) : null;
      },
    },
    load: {
      filter: { id: /^\0messages:|\/languages\.json$/ },
      handler(id) {
        if (id === normalizePath(LANGUAGES_FILE)) return JSON.stringify(languages);
        if (!id.startsWith(PREFIX)) return null;
        const [folder, language] = splitId(id);
        if (!language) return areaCode(folder);
        const path = join(SOURCE, folder.replace(BY_LANGUAGE, ''));
        const codes = [...new Set(['en', language])].filter((code) =>
          existsSync(fileOf(path, code)),
        );
        for (const code of codes) this.addWatchFile(fileOf(path, code));
        return folder.endsWith(BY_LANGUAGE) ? dataCode(path, codes) : messagesCode(path, language);
      },
    },
  };

  // Top-level await would do this in the area's own module, but Safari runs such modules out of order.
  const waiting = {
    name: 'messages:waiting',
    enforce: 'post',
    apply: 'build',
    transform: {
      filter: { id: /\.tsx?$/, code: 'import(' },
      handler(code, id) {
        if (!isLazy || !id.startsWith(normalizePath(SOURCE))) return null;
        const changed = code.replace(/\bimport\(\s*["']\.[^)?]+\)/g, '$&.then(__withMessages)');
        return `${changed}\nimport { withMessages as __withMessages } from ${RUNTIME};`;
      },
    },
  };

  return [areas, waiting];
}

/**
 * Rolldown's groups for translations. A file of data that is named after a language stands alone.
 * An area joins the first of `groups` that tests true for a module
 * which imports it, however indirectly. Any other area has a file of its own.
 */
export function messageGroups(groups) {
  const codes = Object.keys(readJson(LANGUAGES_FILE));
  const nameFor = (folder, language) => `messages.${folder.replaceAll('/', '-')}.${language}`;
  const data = {
    debugName: 'data',
    // English data stands in for every language, so it has no language's name, and every device keeps it.
    name(id) {
      const [, folder, code] =
        /^(\w.*)\/([a-z]+)\.(?:json|tsv\?raw)$/.exec(normalizePath(relative(SOURCE, id))) ?? [];
      if (!codes.includes(code)) return null;
      return code === 'en' ? folder.replaceAll('/', '-') : nameFor(folder, code);
    },
  };
  const areas = {
    debugName: 'messages',
    name(id, context) {
      const [folder, language] = id.startsWith(PREFIX) ? splitId(id) : [];
      if (!language) return null;
      if (folder.endsWith(BY_LANGUAGE))
        return nameFor(`${folder.replace(BY_LANGUAGE, '')}-index`, language);
      const importers = new Set([idOf(folder)]);
      for (const module of importers) {
        for (const importer of context.getModuleInfo(module).importers) importers.add(importer);
      }
      const group = Object.keys(groups).find((name) => [...importers].some(groups[name]));
      return nameFor(group ?? dirname(folder), language);
    },
  };
  return [data, areas];
}
