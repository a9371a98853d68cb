// A Vite plugin that turns an area into the module behind `import { t } from './messages'`.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';
import { minifySync, normalizePath } from 'vite';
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
import { hashOf } from './vite-languages.js';

const RUNTIME = JSON.stringify(normalizePath(join(SOURCE, 'ui/base/areas.ts')));

/** An area's module is `messages:FOLDER`, and each of its translations `messages:FOLDER:LANGUAGE`. */
const PREFIX = '\0messages:';
const idOf = (folder, ...language) => PREFIX + [folder, ...language].join(':');
const splitId = (id) => id.slice(PREFIX.length).split(':');

/** Marks the import of a folder of plain data, with a JSON file for each language. It loads like an area. */
const BY_LANGUAGE = '+by-language';

/** Stands before an area's folder, until the build knows which file holds it. */
const PLACE = '__MESSAGES_OF__';

const nameFor = (folder, language) => `messages.${folder.replaceAll('/', '-')}.${language}`;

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
    const message = translated(original, keys) ?? original;
    const code = JSON.stringify(compile(message));
    if (argumentsOf(original).length === 0) return code;
    const choices = argumentsOf(message).filter(({ type }) => type === TYPE.select);
    const names = new Set(choices.map(({ value }) => JSON.stringify(value)));
    return `toFunction(${[code, ...names].join(', ')})`;
  });
  return `(toFunction) => (${table})`;
}

function messagesCode(area, language) {
  const table = readTable(area, language);
  const lookUp = (_, keys) => keys.reduce((entry, key) => entry?.[key], table);
  const translated = language === TEST_LANGUAGE ? inTestLanguage : lookUp;
  return translationCode(readTable(area, 'en'), translated);
}

/** Gives the files of `languages` as they are, by language. */
function dataCode(folder, languages) {
  const imports = languages.map(
    (code, at) => `import file${at} from ${JSON.stringify(normalizePath(fileOf(folder, code)))};`,
  );
  const entries = languages.map((code, at) => `${JSON.stringify(code)}: file${at}`);
  return `${imports.join(' ')} export default () => ({ ${entries.join(', ')} });`;
}

function areasByFile(build, groups) {
  const files = new Map();
  const isOfArea = (id) => id.startsWith(PREFIX) && !id.includes(BY_LANGUAGE);
  for (const id of [...build.getModuleIds()].filter(isOfArea).sort()) {
    const importers = new Set([id]);
    for (const module of importers) {
      for (const importer of build.getModuleInfo(module).importers) importers.add(importer);
    }
    const [folder] = splitId(id);
    const group = Object.keys(groups).find((name) => [...importers].some(groups[name]));
    const file = group ?? dirname(folder).replaceAll('/', '-');
    files.set(file, [...(files.get(file) ?? []), folder]);
  }
  return files;
}

/**
 * With `loadsOnDemand`, a build fetches only the language on the screen. Otherwise every language is
 * there at once, and a test can set `language.value`. `withTestLanguage` adds the test language.
 *
 * An area shares the file of the first of `groups` that tests true for a module which imports it,
 * however indirectly. Any other area has a file of its own.
 */
export function messages({ loadsOnDemand = false, withTestLanguage = false, groups = {} } = {}) {
  const languages = readJson(LANGUAGES_FILE);
  if (withTestLanguage) languages[TEST_LANGUAGE] = { name: 'Test', dir: 'rtl' };
  let isLazy = false;

  function areaCode(folder) {
    if (isLazy && !folder.endsWith(BY_LANGUAGE))
      return `import { defineArea, inFile } from ${RUNTIME};
        export const t = /* @__PURE__ */ defineArea(/* @__PURE__ */ inFile("${PLACE}${folder}"));`;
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
        return folder.endsWith(BY_LANGUAGE)
          ? dataCode(path, codes)
          : `export default ${messagesCode(path, language)};`;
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
        const changed = code.replace(/\bimport\(\s*["'](\.[^)?]+)\)/g, (call, path) =>
          // The network has no messages, and a call to the host must not wait for those of others.
          /^net\b/.test(relative(SOURCE, resolve(dirname(id), path)))
            ? call
            : `${call}.then(__withMessages)`,
        );
        return `${changed}\nimport { withMessages as __withMessages } from ${RUNTIME};`;
      },
    },
  };

  // A file has one hash in all languages, so that a script can work out its name and lists none.
  const places = new Map();
  const files = {
    name: 'messages:files',
    apply: 'build',
    renderStart() {
      if (!isLazy) return;
      for (const [group, folders] of areasByFile(this, groups)) {
        const sources = Object.keys(languages).map((language) => {
          const tables = folders.map((folder) => messagesCode(join(SOURCE, folder), language));
          return [language, minifySync('messages.js', `export default [${tables}];`).code];
        });
        const hash = hashOf(sources.join());
        const { assetsDir } = this.environment.config.build;
        for (const [language, source] of sources) {
          const fileName = `${assetsDir}/${nameFor(group, language)}-${hash}.js`;
          this.emitFile({ type: 'asset', fileName, source });
        }
        folders.forEach((folder, at) => places.set(folder, `"${group}", "${hash}", ${at}`));
      }
    },
    renderChunk: (code) =>
      code.includes(PLACE)
        ? code.replace(new RegExp(`"${PLACE}(.*?)"`, 'g'), (_, folder) => places.get(folder))
        : null,
  };

  return [areas, waiting, files];
}

/** Rolldown's groups for plain data, in which a file that is named after a language stands alone. */
export function dataGroups() {
  const codes = Object.keys(readJson(LANGUAGES_FILE));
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
  const indexes = {
    debugName: 'indexes',
    name(id) {
      const [folder, language] = id.startsWith(PREFIX) ? splitId(id) : [];
      return language ? nameFor(`${folder.replace(BY_LANGUAGE, '')}-index`, language) : null;
    },
  };
  return [data, indexes];
}
