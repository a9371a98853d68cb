// The little words in front of a word: which ones there are, and which one a noun takes.
import { withoutArabicArticles } from '../../text/fold';

/**
 * Each language's articles, with the genders they stand before: m, f, n, or p for a plural.
 * The "to" of an English verb is treated as an article of the gender v.
 */
// eslint-disable-next-line messages/no-inline-text -- This is grammar of the languages being learned.
const ARTICLES: Record<string, Record<string, string>> = {
  en: { the: 'mfnp', a: 'mfn', an: 'mfn', to: 'v' },
  de: { der: 'm', die: 'fp', das: 'n', ein: 'mn', eine: 'f' },
  es: { el: 'm', la: 'f', los: 'p', las: 'p', un: 'm', una: 'f' },
  fr: { le: 'm', la: 'f', "l'": 'mf', les: 'p', un: 'm', une: 'f', des: 'p' },
  it: {
    il: 'm',
    lo: 'm',
    la: 'f',
    "l'": 'mf',
    i: 'p',
    gli: 'p',
    le: 'p',
    un: 'm',
    uno: 'm',
    una: 'f',
    "un'": 'f',
  },
  nl: { de: 'mfp', het: 'n', een: 'mfn' },
  pt: { o: 'm', a: 'f', os: 'p', as: 'p', um: 'm', uma: 'f' },
};

const tables = new Map(
  Object.entries(ARTICLES).map(([language, table]) => [language, new Map(Object.entries(table))]),
);

/** For a list that names no language. It lacks those that are words of English, such as "I". */
const LIKELY = new Map(
  Object.entries({
    ...ARTICLES.it,
    ...ARTICLES.fr,
    ...ARTICLES.es,
    ...ARTICLES.de,
    ...ARTICLES.en,
  }).filter(([article]) => article !== 'i'),
);

/** `pt` for `pt-BR`. */
export const baseLanguage = (tag: string): string => tag.split(/[-_]/)[0]!;

/** The genders that an article stands before. Undefined for any other word. */
export const gendersOf = (word: string, language: string | null): string | undefined =>
  (language === null ? LIKELY : tables.get(baseLanguage(language)))?.get(word);

/**
 * English articles teach nothing about their noun, so nobody has to type them. Where no language is
 * named, an "a" may as well be that of "a veces".
 */
export const tellsGender = (article: string, language: string | null): boolean =>
  (article === 'a' && language === null) ||
  (article !== '' && gendersOf(article, 'en') !== gendersOf(article, language));

/** Cuts "l'eau" into "l'" and "eau". The article is in lower case, and empty if there is none. */
export function splitArticle(
  text: string,
  language: string | null,
): [article: string, rest: string] {
  const [, first = '', rest = ''] = /^(\p{L}+['’]|\p{L}+(?=\s))\s*(\S.*)$/su.exec(text) ?? [];
  const article = first.toLowerCase().replace('’', "'");
  const isIdiom = article === 'a' && /^(few|little|lot|bit|while)( of)?$/i.test(rest);
  return gendersOf(article, language) && !isIdiom ? [article, rest] : ['', text];
}

/** Feminine nouns that begin with a stressed a take "el". */
const SPANISH_STRESSED_A =
  /^(h?á|(agua|ala|alba|alga|alma|ama|ancla|ansia|arma|arpa|aula|ave|haba|hacha|hada|hambre)( |$))/;
/** No article is shortened before an aspirated h. */
const FRENCH_ASPIRATED_H =
  /^(ha(ch|ie|ine|ll|m|n|r[inp]|sard|u|ll)|hâte|hérisson|héros|hibou|ho(bby|ckey|mard|nte|t-|t )|hu(it|tte))/;
/** Declined like adjectives: "ein Erwachsener", but "der Erwachsene". */
const GERMAN_ADJECTIVAL =
  /^(Angehörig|Angestellt|Aufständisch|Einzeln|Erwachsen|Freiwillig|Fremd|Gefangen|Geliebt|Jugendlich|Kriminell|Polizeibeamt|Reisend|Studierend|Unbekannt|Verwandt|Vorgesetzt)er$/;

type ArticleRule = (noun: string, gender: string, isPlural: boolean) => string | undefined;

const RULES: Record<string, ArticleRule> = {
  de(noun, gender, isPlural) {
    // An adjective in front changes its ending with the article.
    if (/^\p{Ll}+e[rs] /u.test(noun)) return undefined;
    return isPlural ? 'die ' : { m: 'der ', f: 'die ', n: 'das ' }[gender];
  },
  es(noun, gender, isPlural) {
    if (isPlural) return { m: 'los ', f: 'las ' }[gender];
    return { m: 'el ', f: SPANISH_STRESSED_A.test(noun) ? 'el ' : 'la ' }[gender];
  },
  fr(noun, gender, isPlural) {
    if (isPlural) return 'les ';
    if (/^[aàâeéèêiîoôuœh]/i.test(noun) && !FRENCH_ASPIRATED_H.test(noun)) return 'l’';
    return { m: 'le ', f: 'la ' }[gender];
  },
  it(noun, gender, isPlural) {
    const beginsWithVowel = /^(?!i[aeou])[aeiouhàèéìòù]/i.test(noun);
    const takesLo = /^(s[^aeiouàèéìòù]|[zxy]|gn|p[ns]|i[aeou])/i.test(noun);
    if (isPlural) return { m: beginsWithVowel || takesLo ? 'gli ' : 'i ', f: 'le ' }[gender];
    return beginsWithVowel ? 'l’' : { m: takesLo ? 'lo ' : 'il ', f: 'la ' }[gender];
  },
};

/** By the definite article, or where that does not tell, by the gender too. */
const INDEFINITE: Record<string, Record<string, string>> = {
  de: { 'der ': 'ein ', 'die ': 'eine ', 'das ': 'ein ' },
  es: { 'el ': 'un ', 'la ': 'una ' },
  fr: { 'le ': 'un ', 'la ': 'une ', 'l’m': 'un ', 'l’f': 'une ' },
  it: { 'il ': 'un ', 'lo ': 'uno ', 'la ': 'una ', 'l’m': 'un ', 'l’f': 'un’' },
};

/** Arabic's article goes on a compound's last word, or on a noun and its adjective. None is needed. */
function arabicForms(noun: string): string[] {
  const bare = withoutArabicArticles(noun);
  return [...new Set([noun, bare, bare.replace(/\S+$/, 'ال$&'), bare.replace(/\S+/g, 'ال$&')])];
}

/**
 * A built-in noun as a schoolbook lists it, once for each of its genders. It stays bare in English,
 * and where the vocabulary gives no gender.
 */
export function withArticles(
  noun: string,
  gender: string,
  language: string,
  kind: 'definite' | 'indefinite' = 'definite',
): string[] {
  if (language === 'ar') return arabicForms(noun);
  const rule = RULES[language];
  const isPlural = gender.includes('p');
  const genders = gender.match(/[mfn]/g) ?? (gender === 'p' ? [''] : []);
  if (!rule || genders.length === 0) return [noun];
  const weak = language === 'de' && GERMAN_ADJECTIVAL.test(noun) ? noun.slice(0, -1) : noun;
  return genders.map((one) => {
    const definite = rule(noun, one, isPlural) ?? '';
    if (kind === 'definite' || isPlural || !definite) return definite + weak;
    const others = INDEFINITE[language]!;
    return (others[definite] ?? others[definite + one]) + (one === 'f' ? weak : noun);
  });
}
