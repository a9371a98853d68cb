// Reads the areas: the folders named `messages` under src. See docs/translating.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

// From the working folder, because a benchmark runs this file inside a bundle.
export const SOURCE = resolve('src');
export const LANGUAGES_FILE = join(SOURCE, 'text/languages.json');

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

export const fileOf = (area, language) => join(area, `${language}.json`);

export const isArea = (folder) =>
  basename(folder) === 'messages' && existsSync(fileOf(folder, 'en'));

export const messageFolders = () =>
  readdirSync(SOURCE, { recursive: true })
    .filter((path) => basename(path) === 'messages')
    .map((path) => join(SOURCE, path));

/** An area's messages in one language. A language that has no file there has none. */
export const readTable = (area, language) =>
  existsSync(fileOf(area, language)) ? readJson(fileOf(area, language)) : {};

/** Every part of a message, including those inside plurals, choices and tags. */
export function partsOf(message) {
  const withInner = (part) => [
    part,
    ...(part.children ?? Object.values(part.options ?? {}).flatMap(({ value }) => value)).flatMap(
      withInner,
    ),
  ];
  try {
    return parse(message, { captureLocation: true }).flatMap(withInner);
  } catch (error) {
    throw new Error(`${error.message} in the message "${message}"`, { cause: error });
  }
}

export const argumentsOf = (message) =>
  partsOf(message).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);

/** Writes a table as an object literal, with the code that `write` gives for each message and its keys. */
export function tableCode(table, write, keys = []) {
  if (typeof table === 'string') return write(table, keys);
  const entries = Object.entries(table).map(([key, entry]) => {
    const code = tableCode(entry, write, [...keys, key]);
    return Array.isArray(table) ? code : `${JSON.stringify(key)}: ${code}`;
  });
  return Array.isArray(table) ? `[${entries.join(', ')}]` : `{\n${entries.join(',\n')}\n}`;
}
