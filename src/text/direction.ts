export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu;

/**
 * What `<bdi>` does, for plain text that stands in a line of this direction. Text that runs the other
 * way would change places with the numbers, names and punctuation around it. All other text is unchanged.
 */
export function isolatedIn(direction: Direction, text: string): string {
  const rest = text.replace(RIGHT_TO_LEFT, '');
  const differs = direction === 'ltr' ? rest !== text : /[\p{L}\d]/u.test(rest);
  return differs ? `\u2068${text}\u2069` : text;
}
