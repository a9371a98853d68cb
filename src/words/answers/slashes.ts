// Reads the short forms in which a textbook writes two words as one: amigo/a, der/die Lehrer/in, er/sie geht.
import { gendersOf } from './articles';

/** The feminine endings, each with what it replaces. */
const FEMININE: [ending: string, replaced: RegExp][] = [
  ['as?', /os?$|$/],
  ['in|innen', /e?$/],
  ['es?|ne|le|te|sse', /$/],
  ['ve', /f$/],
  ['se', /x$/],
  ['euse', /eu[xr]$/],
  ['rice', /eur$/],
  ['trice', /teur$/],
  ['ère', /er$/],
  ['ière', /ier$/],
  ['enne', /en$/],
  ['elle', /el$/],
];

/** Null unless that is a feminine ending which fits the word. */
function feminineOf(word: string, ending: string): string | null {
  const replaced = FEMININE.find(([one]) => new RegExp(`^(${one})$`).test(ending))?.[1];
  if (!replaced?.test(word)) return null;
  // alemán, alemana
  const stem = /^as?$/.test(ending)
    ? word.replace(/[áéíó](?=[ns]$)/, (vowel) => vowel.normalize('NFD')[0]!)
    : word;
  return stem.replace(replaced, ending);
}

const FEMININE_ARTICLE: Record<string, string> = {
  ...{ der: 'die', ein: 'eine', el: 'la', los: 'las', le: 'la', il: 'la', lo: 'la', uno: 'una' },
  ...{ o: 'a', os: 'as', um: 'uma' },
};

const PRONOUN =
  /^(I|you|he|she|it|we|they|ich|du|er|sie|es|wir|ihr|man|je|tu|il|elle|on|nous|vous|ils|elles|yo|tú|él|ella|usted|ellos|ellas|ustedes|nosotr[oa]s|vosotr[oa]s|io|lui|lei)$/i;

/** "auf|stehen". With a slash, the second part must not be a preposition of its own. */
const SEPARABLE_VERB =
  /(?<!\p{L})(ab|an|auf|aus|bei|ein|fern|fest|her|hin|kennen|los|mit|nach|statt|teil|um|vor|vorbei|weg|weiter|zu|zurück|zusammen)(?:[|·]|\/(?!(?:neben|gegen|zwischen|wegen|oben|unten|außen|hinten)\b))(?=\p{Ll}{2,}n(?!\p{L}))/gu;

/** "rojo, -a", "rojo(a)", "heureux (-euse)", "sportif, ve" and "Lehrer*in". */
const WRITTEN_ENDING =
  /(\p{L}{3,})(?:, ?-(\p{Ll}+)|, (ve|euse|trice|ère)|(?:\(-?| \(-)(\p{Ll}+)\)|[*:_](in|innen))(?!\p{L})/gu;

/** Joins a separable verb, and writes every feminine ending with a slash. */
export const withSlashes = (cell: string, language: string | null): string =>
  cell.replace(SEPARABLE_VERB, '$1').replace(WRITTEN_ENDING, (whole, word: string, ...found) => {
    const ending = (found as (string | undefined)[]).slice(0, 4).find(Boolean)!;
    // "der Tisch, -e" names a plural.
    const mayBePlural = /^(es?|se|ne|te|le)$/.test(ending) && !language?.startsWith('fr');
    return !mayBePlural && feminineOf(word, ending) ? `${word}/-${ending}` : whole;
  });

/** The masculine and the feminine, each with its own article. Null for any other text. */
function bothGenders(text: string, language: string | null): string[] | null {
  const ENDING = /(\p{L}{2,})\/(-?)(\p{Ll}+)/gu;
  const withEnding = (whole: string, word: string, dash: string, ending: string): string =>
    (dash || word.length > 3 ? feminineOf(word, ending) : null) ?? (dash ? word + ending : whole);
  const feminine = text.replace(ENDING, withEnding);
  if (feminine === text) return null;
  const masculine = text.replace(ENDING, (whole, word: string, dash: string, ending: string) =>
    withEnding(whole, word, dash, ending) === whole ? whole : word,
  );
  const [, first = '', second] = /^(\p{L}+)(?:\/(\p{L}+))? /u.exec(text) ?? [];
  if (!gendersOf(first.toLowerCase(), language)) return [masculine, feminine];
  const other =
    second ?? (first === 'un' ? (/as?$/.test(feminine) ? 'una' : 'une') : FEMININE_ARTICLE[first]);
  return [masculine.replace(/^\S+/, first), feminine.replace(/^\S+/, other ?? first)];
}

/** "amigo/a" is amigo and amiga, and "to begin/start" two verbs. AC/DC, km/h and 1/2 stay whole. */
export function alternatives(text: string, language: string | null): string[] {
  const [, before = '', options, after = ''] =
    /^([^/]*\s)?(\p{L}{2,}(?:\/-?[\p{L}'’]+)+)(.*)$/u.exec(text) ?? [];
  const words = options?.split('/') ?? [];
  if (!options || !/\p{Ll}/u.test(words[0]!) || /^\p{L}{2}\/\p{L}$/u.test(text)) return [text];
  const genders = bothGenders(text, language);
  if (genders) return genders;

  const swapped = words.map((word) => before + word + after);
  const isClause = PRONOUN.test(before.split(' ')[0]!) && after === '';
  const areSmallWords =
    gendersOf(words[0]!.toLowerCase(), language) || words.every((word) => PRONOUN.test(word));
  if (isClause || areSmallWords) return swapped;
  // "ice cream/gelato" may be two meanings, and "big/large house" one.
  const isOneWord = after === '' || (before === '' && !after.includes('/'));
  return [...(isOneWord ? swapped : []), ...text.split('/')];
}
