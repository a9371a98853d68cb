import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isArea, messageFolders, readTable, SOURCE } from '../../scripts/message-files.js';
import { faultsIn, faultsOf, translatedFolders } from '../../scripts/translation-faults.js';
import { inTestLanguage, translationCode } from '../../scripts/vite-messages.js';
import { LANGUAGE_CODES } from '../../src/ui/base/language';

/** These have every text. A language that is added may leave some to English. */
const COMPLETE = ['en', 'de', 'es', 'fr', 'it', 'tr', 'uk', 'ar'];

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

test.each(LANGUAGE_CODES)('%s has the keys, arguments and forms that it needs', (code) => {
  const faults = translatedFolders().flatMap((folder) =>
    faultsIn(folder, code).map((fault) => `${relative(SOURCE, folder)}: ${fault}`),
  );
  const counts = (fault) => COMPLETE.includes(code) || !fault.endsWith(' is missing');
  expect(faults.filter(counts)).toEqual([]);
});

test('every message is used', () => {
  const unused = (area) => unusedKeys(area).map((key) => `${relative(SOURCE, area)}: ${key}`);
  expect(messageFolders().filter(isArea).flatMap(unused)).toEqual([]);
});

test('there are files only for languages in the list', () => {
  const known = ['index.d.ts', ...LANGUAGE_CODES.map((code) => `${code}.json`)];
  const names = translatedFolders().flatMap((folder) => readdirSync(folder));
  expect(names.filter((name) => !known.includes(name))).toEqual([]);
});

describe('the check', () => {
  test.each([
    [{}, ['group.hello is missing']],
    [{ group: { hello: 'Hallo {name}', bye: 'Tschüs' } }, ['group.bye is unknown']],
    [{ group: { hello: 'Hallo {name} {age}' } }, ['group.hello is not given age']],
    [{ group: { hello: 'Hallo' } }, ['group.hello does not show name']],
    [{ group: { hello: ' ' } }, ['group.hello is empty']],
    [{ group: { hello: 'Hallo {name' } }, [expect.stringContaining('cannot be read')]],
    [{ group: { hello: 'Hallo {name}' } }, []],
  ])('of %j finds %j', (table, faults) => {
    const english = { group: { hello: 'Hello {name}, {count, plural, one {friend} other {all}}' } };
    expect(faultsOf(english, table, 'de')).toEqual(faults);
  });

  test.each([
    ['uk', 'one {#} other {#}', ['many', 'few']],
    ['ar', '=1 {#} =2 {#} few {#} other {#}', ['many']],
    ['fr', 'one {#} other {#}', []],
    ['tr', 'other {#}', []],
  ])('in %s of the forms %s misses %j', (code, forms, lacking) => {
    const plural = (options) => ({ n: `{n, plural, ${options}}` });
    expect(faultsOf(plural('one {#} other {#}'), plural(forms), code)).toEqual(
      lacking.map((form) => `n lacks the form "${form}" for n`),
    );
  });

  test('of phrases finds a lacking gender and a lost blank, and leaves synonyms free', () => {
    const english = {
      grammar: { prompt: '{prefix} {subject}' },
      sprites: { cat: { name: 'cat' } },
      prefixes: { red: 'red' },
    };
    const french = {
      grammar: { prompt: '{subject}' },
      sprites: { cat: { name: 'chatte', gender: 'f', synonyms: ['chat'] } },
      prefixes: { red: { m: 'rouge' } },
    };
    expect(faultsOf(english, french, 'fr', { isPlain: true })).toEqual([
      'grammar.prompt does not show prefix',
      'prefixes.red lacks the gender f',
    ]);
  });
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
