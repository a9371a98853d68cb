// Ways to write the very same words: I'll and I will, colour and color, lǎoshī and lao3shi1.
import { withPlainApostrophes } from '../../text/fold';

const SHORT_FORMS: [RegExp, string][] = [
  [/\b(can)(?:'t|not)\b/gi, '$1 not'],
  [/\b(w)on't\b/gi, '$1ill not'],
  [/\b(let)'s\b/gi, '$1 us'],
  [/(?<=\b(?:do|does|did|is|are|was|were|has|have|had|[cw]ould|should|must|need))n't\b/gi, ' not'],
  [/(?<=\bi)'m\b/gi, ' am'],
  [/(?<=\w)'ll\b/gi, ' will'],
  [/(?<=\w)'re\b/gi, ' are'],
  [/(?<=\w)'ve\b/gi, ' have'],
];
const PARTICIPLE =
  ' (?:(?:not|never|just|already|always) )?(?:\\w+ed|\\w+en|got|had|better|gone|done|made|come|become|left|lost|found|told|said|[bf]ought|brought|thought|met|won|put|read|known|grown|sent|spent|paid|sold|kept|slept|heard)\\b';
const SHORT_S = String.raw`(?<=\b(?:he|she|it|that|there|here|what|who|where|when|how))'s\b`;
const SHORT_D = String.raw`(?<=\b(?:i|you|he|she|it|we|they|who))'d\b`;
/** "He's" is "he has" only before a participle, and may be "he is" anywhere. */
const IN_PERFECT: [RegExp, string][] = [
  [new RegExp(`${SHORT_S}(?=${PARTICIPLE})`, 'gi'), ' has'],
  [new RegExp(`${SHORT_D}(?=${PARTICIPLE})`, 'gi'), ' had'],
];
const OTHERWISE: [RegExp, string][] = [
  [new RegExp(SHORT_S, 'gi'), ' is'],
  [new RegExp(SHORT_D, 'gi'), ' would'],
];

const BRITISH: [RegExp, string][] = [
  [/\b(arm|behavi|col|fav|flav|harb|hon|hum|lab|neighb|rum)our/gi, '$1or'],
  [/(cent|fib|lit|met|theat)re(?=s?\b)/gi, '$1er'],
  [/(apolog|civil|critic|memor|organ|real|recogn|special|summar)is(?=e|ing|ation)/gi, '$1iz'],
  [/\b(cancel|travel)l(?=ed|er|ing)/gi, '$1'],
  [/(analy|paraly)s(?=e|ing)/gi, '$1z'],
  [/\b(defen|licen|offen)ce/gi, '$1se'],
  [/\b(program)me(?=s?\b)/gi, '$1'],
  [/\b(jewel)lery\b/gi, '$1ry'],
  [/\b(t)yre(?=s?\b)/gi, '$1ire'],
  [/\b(g)rey\b/gi, '$1ray'],
];

const replaced = (text: string, forms: [RegExp, string][]): string =>
  forms.reduce((rest, [form, usual]) => rest.replace(form, usual), text);

function inEnglish(text: string): string[] {
  const long = replaced(withPlainApostrophes(text), [...SHORT_FORMS, ...BRITISH]);
  return [long, replaced(long, IN_PERFECT)].map((one) => replaced(one, OTHERWISE));
}

const NUMBERED_SYLLABLE = /([aeiouüv]+)(ng?|r)?([1-5])/gi;
const TONE_MARKS = ['\u0304', '\u0301', '\u030c', '\u0300', ''];
const PINYIN = /[aeiouüv](ng?|r)?[1-5](?!\d)|[ǎǐǒǔǖǘǚǜ]/i;

/** The tone stands on a, on e or on the o of ou, and else on the last vowel. Pinyin is spaced at will. */
const inPinyin = (text: string): string =>
  withPlainApostrophes(text)
    .replace(NUMBERED_SYLLABLE, (_, vowels: string, end: string = '', tone: string) => {
      const marked = vowels.replace(/v/gi, 'ü').replace(/[ae]|o(?=u)|.$/i, (vowel) => {
        return vowel + TONE_MARKS[Number(tone) - 1];
      });
      return marked + end;
    })
    .replace(/[\s']/g, '');

const withoutThousands = (text: string): string => text.replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');

/** The pairs to compare: as they were written, and in each notation that may apply. */
export function notationsOf(
  typed: string,
  wanted: string,
  language: string | null,
): [typed: string, wanted: string][] {
  const mayBe = (tag: string): boolean => language === null || language.startsWith(tag);
  const spellings = (text: string): string[] => [
    ...new Set([text, ...(mayBe('en') ? inEnglish(text) : [])]),
  ];
  // Russian is mostly written without the dots.
  const wanteds = new Set([...spellings(wanted), wanted.replaceAll('ё', 'е')]);
  const pairs = spellings(typed).flatMap((one) =>
    [...wanteds].map((other): [string, string] => [one, other]),
  );
  if (language?.startsWith('en'))
    pairs.push([typed, wanted].map(withoutThousands) as [string, string]);
  const isPinyin = language?.startsWith('zh') || PINYIN.test(typed) || PINYIN.test(wanted);
  return isPinyin ? [...pairs, [inPinyin(typed), inPinyin(wanted)]] : pairs;
}
