export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu;

export const hasRightToLeft = (text: string): boolean => text.search(RIGHT_TO_LEFT) >= 0;

/**
 * What `<bdi>` does, for plain text that stands in a line of this direction. Text that runs the other
 * way would change places with the numbers, names and punctuation around it. All other text is unchanged.
 */
export function isolatedIn(direction: Direction, text: string): string {
  const isAgainstRight = (): boolean =>
    hasRightToLeft(text) ? /\p{L}/u.test(text.replace(RIGHT_TO_LEFT, '')) : /[\p{L}\d]/u.test(text);
  const differs = direction === 'ltr' ? hasRightToLeft(text) : isAgainstRight();
  return differs ? `\u2068${text}\u2069` : text;
}
