import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import {
  argumentsOf,
  isArea,
  messageFolders,
  readTable,
  SOURCE,
} from '../../scripts/message-files.js';
import { inTestLanguage, translationCode } from '../../scripts/vite-messages.js';
import { LANGUAGE_CODES } from '../../src/ui/base/language';

/** These have every message. Any other language may leave some to English. */
const COMPLETE = ['en', 'de'];

const flat = (table, prefix = '') =>
  Object.entries(table).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flat(entry, `${prefix}${key}.`),
  );

/** A translation need not choose by a value as English does, but it must show what English shows. */
function isShown({ type, options }) {
  if (type === TYPE.select) return false;
  return type !== TYPE.plural || options.other.value.some((part) => part.type === TYPE.pound);
}

function faultsOf(englishTable, table, isComplete) {
  const [english, translated] = [englishTable, table].map((each) => new Map(flat(each)));
  const faults = [...english.keys()]
    .filter((key) => isComplete && !translated.has(key))
    .map((key) => `${key} is missing`);
  for (const [key, message] of translated) {
    if (!english.has(key)) {
      faults.push(`${key} is unknown`);
      continue;
    }
    const [given, used] = [english.get(key), message].map(argumentsOf);
    const lacks = (list) => (one) =>
      !list.some(
        ({ value, type }) => value === one.value && (type === TYPE.tag) === (one.type === TYPE.tag),
      );
    for (const { value } of used.filter(lacks(given))) faults.push(`${key} is not given ${value}`);
    for (const { value } of given.filter(isShown).filter(lacks(used)))
      faults.push(`${key} does not show ${value}`);
  }
  return faults;
}

const SOURCES = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
  .map((path) => ({
    folder: dirname(join(SOURCE, path)),
    code: readFileSync(join(SOURCE, path), 'utf8'),
  }));

/**
 * The top-level keys that no importer of the area names, or no file at all where `t` is passed on.
 * Keys that are picked by id, as in `t[id]` and in nested tables, cannot be traced.
 */
function unusedKeys(area) {
  const users = SOURCES.flatMap(({ folder, code }) =>
    [...code.matchAll(/import \{ t(?: as (\w+))? \} from '(.*)';/g)]
      .filter(([, , path]) => join(folder, path) === area)
      .map(([line, name = 't']) => ({ name, code: code.replace(line, '') })),
  );
  const uses = (pattern) =>
    users.some(({ name, code }) => new RegExp(`\\b${name}${pattern}`).test(code));
  if (uses('\\[') || uses(' as ')) return [];
  const isPassedOn = uses(' ?[,;)}]');
  const isNamed = (key) =>
    isPassedOn ? SOURCES.some(({ code }) => code.includes(key)) : uses(`\\s*\\.${key}\\b`);
  return Object.keys(readTable(area, 'en')).filter((key) => !isNamed(key));
}

describe.each(
  messageFolders()
    .filter(isArea)
    .map((area) => [relative(SOURCE, area), area]),
)('%s', (_, area) => {
  test.each(LANGUAGE_CODES)('in %s has the keys and arguments of English', (code) => {
    expect(faultsOf(readTable(area, 'en'), readTable(area, code), COMPLETE.includes(code))).toEqual(
      [],
    );
  });

  test('has no message that nothing uses', () => {
    expect(unusedKeys(area)).toEqual([]);
  });

  test('has files only for languages in the list', () => {
    const known = ['index.d.ts', ...LANGUAGE_CODES.map((code) => `${code}.json`)];
    expect(readdirSync(area).filter((name) => !known.includes(name))).toEqual([]);
  });
});

test.each([
  [{}, ['group.hello is missing']],
  [{ group: { hello: 'Hallo {name}', bye: 'Tschüs' } }, ['group.bye is unknown']],
  [{ group: { hello: 'Hallo {name} {age}' } }, ['group.hello is not given age']],
  [{ group: { hello: 'Hallo' } }, ['group.hello does not show name']],
  [{ group: { hello: 'Hallo {name}' } }, []],
])('the check of %j finds %j', (table, faults) => {
  const english = { group: { hello: 'Hello {name}, {count, plural, one {friend} other {all}}' } };
  expect(faultsOf(english, table, true)).toEqual(faults);
});

test('English stands in for a missing message, and decides which ones take values', () => {
  const german = { yes: 'Ja', many: 'viele' };
  const code = translationCode(
    { yes: 'Yes', no: 'No', many: '{count}' },
    (_, [key]) => german[key],
  );
  const table = new Function(`return ${code}`)()((message) => () => message);
  expect([table.yes, table.no, table.many()]).toEqual(['Ja', 'No', 'viele']);
});

test('the test language is a third longer, runs from right to left and keeps its arguments', () => {
  const message = inTestLanguage('Sixths {count, plural, one {# cat} other {# {kind} dog}}');
  expect(message.replaceAll('\u200f\u202e', '[').replaceAll('\u202c\u200f', ']')).toBe(
    '[Sixxthss] {count, plural, one {# [catt]} other {# {kind} [dogg]}}',
  );
});
