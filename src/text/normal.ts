/** Unicode's stream-safe limit. Half-width voicing signs count, since they turn into marks. */
const LONG_STACK = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
const MOST_MARKS = 30;

/** `normalize`, which sorts a letter's marks in quadratic time, without those beyond any writing. */
export const normalised = (text: string, form: 'NFC' | 'NFD' | 'NFKC' | 'NFKD' = 'NFC'): string =>
  (text.length > MOST_MARKS ? text.replace(LONG_STACK, '$1') : text).normalize(form);
