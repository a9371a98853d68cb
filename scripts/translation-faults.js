// Compares a language's files with the English ones. See docs/translating.md.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { argumentsOf, isArea, readTable, SOURCE } from './message-files.js';

/** Every folder with a file for each language: the areas, and the folders of plain data. */
export const translatedFolders = () =>
  readdirSync(SOURCE, { recursive: true })
    .filter((path) => basename(path) === 'en.json')
    .map((path) => join(SOURCE, dirname(path)))
    .sort();

/** A table's texts by their keys, as in `group.hello`. */
export const flat = (table, prefix = '') =>
  Object.entries(table ?? {}).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flat(entry, `${prefix}${key}.`),
  );

/** A translation need not choose by a value as English does, but it must show what English shows. */
function isShown({ type, options }) {
  if (type === TYPE.select) return false;
  return type !== TYPE.plural || options.other.value.some((part) => part.type === TYPE.pound);
}

/** Far below the million, which has a form of its own in French, Spanish and Italian. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

function lackingForms({ options, pluralType, offset }, language) {
  const rules = new Intl.PluralRules(language, { type: pluralType });
  const forms = COUNTS.filter((count) => !options[`=${count}`] && count >= offset).map((count) =>
    rules.select(count - offset),
  );
  // Arabic's "zero" reads well as its "other".
  return [...new Set(forms)].filter((form) => !options[form] && form !== 'zero');
}

function messageFaults(english, message, language) {
  const [given, used] = [english, message].map(argumentsOf);
  const lacks = (list) => (one) =>
    !list.some(
      ({ value, type }) => value === one.value && (type === TYPE.tag) === (one.type === TYPE.tag),
    );
  // A plural with `other` alone, or with exact numbers, says that the words do not change.
  const inflects = ({ type, options }) =>
    type === TYPE.plural && Object.keys(options).some((form) => !/^(other|=\d+)$/.test(form));
  return [
    ...used.filter(lacks(given)).map(({ value }) => `is not given ${value}`),
    ...given
      .filter(isShown)
      .filter(lacks(used))
      .map(({ value }) => `does not show ${value}`),
    ...used
      .filter(inflects)
      .flatMap((part) =>
        lackingForms(part, language).map((form) => `lacks the form "${form}" for ${part.value}`),
      ),
  ];
}

function blankFaults(english, text) {
  const [given, used] = [english, text].map((each) => each.match(/(?<=\{)\w+(?=\})/g) ?? []);
  return [
    ...used.filter((name) => !given.includes(name)).map((name) => `is not given ${name}`),
    ...given.filter((name) => !used.includes(name)).map((name) => `does not show ${name}`),
  ];
}

/** In the phrases, each language has its own synonyms, genders and lists of little words. */
const OWN = /^(sprites\.[^.]+\.(gender|synonyms)|grammar\.(?!(prompt|twist|pairTwist)$))/;

/** There, an entry may also have a form for each gender. */
const GENDERED = /^((?:prefixes|suffixes|twists|pairTwists)\.[^.]+)\.[^.]+$/;

function genderFaults({ sprites = {}, grammar, ...tables }) {
  const genders = [...new Set(Object.values(sprites).map(({ gender }) => gender))];
  const hasEndings = Object.keys(grammar?.endings ?? {}).length > 0;
  const byGender = ['prefixes', 'suffixes', 'twists']
    .flatMap((name) =>
      Object.entries(tables[name] ?? {}).map(([id, one]) => [`${name}.${id}`, one]),
    )
    .filter(([, forms]) => typeof forms === 'object')
    .concat(hasEndings ? [['grammar.endings', grammar.endings]] : []);
  if (byGender.length === 0) return [];
  return [
    ...Object.keys(sprites)
      .filter((id) => !sprites[id].gender)
      .map((id) => `sprites.${id} has no gender`),
    ...byGender.flatMap(([key, forms]) =>
      genders
        .filter((one) => one && !(one in forms))
        .map((one) => `${key} lacks the gender ${one}`),
    ),
  ];
}

/** What is missing, unknown or wrong in `table`. Plain data has blanks such as `{name}`, but no ICU syntax. */
export function faultsOf(englishTable, table, language, { isPlain = false } = {}) {
  const isPhrases = isPlain && 'sprites' in englishTable;
  const entriesOf = (each) =>
    isPhrases
      ? flat(each)
          .filter(([key]) => !OWN.test(key))
          .map(([key, text]) => [key.replace(GENDERED, '$1'), text])
      : flat(each);
  const english = new Map(entriesOf(englishTable));
  const translated = entriesOf(table);
  const keys = new Set(translated.map(([key]) => key));
  function check(key, text) {
    if (!english.has(key)) return ['is unknown'];
    if (!text.trim() && english.get(key).trim()) return ['is empty'];
    try {
      return (isPlain ? blankFaults : messageFaults)(english.get(key), text, language);
    } catch (error) {
      return [`cannot be read: ${error.message}`];
    }
  }
  const faults = [
    ...[...english.keys()].filter((key) => !keys.has(key)).map((key) => `${key} is missing`),
    ...translated.flatMap(([key, text]) => check(key, text).map((fault) => `${key} ${fault}`)),
    ...(isPhrases ? genderFaults(table) : []),
  ];
  return [...new Set(faults)];
}

export const faultsIn = (folder, language) =>
  faultsOf(readTable(folder, 'en'), readTable(folder, language), language, {
    isPlain: !isArea(folder),
  });
