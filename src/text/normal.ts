/** Unicode's stream-safe limit. Half-width voicing signs count, since they turn into marks. */
const LONG_STACK = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;

/** `normalize`, which sorts a letter's marks in quadratic time, without those beyond any writing. */
export const normalised = (text: string, form: 'NFC' | 'NFD' | 'NFKC' | 'NFKD' = 'NFC'): string =>
  text.replace(LONG_STACK, '$1').normalize(form);
