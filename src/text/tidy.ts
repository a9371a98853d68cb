// The one cleaning of text that people write, or that arrives by link.
import { normalised } from './normal';

/** Controls, and the marks that turn text around. Joiners stay: Persian and emoji need them. */
const DISRUPTIVE = /[^\P{Cc}\s]|\p{Bidi_C}/gu;
/** Three or more marks on one letter. Something invisible between them does not end the stack. */
const STACK = /[\p{Mn}\p{Me}](?:\p{Cf}*[\p{Mn}\p{Me}]){2,}/gu;
/** The accents and rings that go on any letter. */
const ACCENT =
  /[\u0300-\u036f\u0483-\u0489\u1dc0-\u1dff\u20d0-\u20f0\ufe20-\ufe2f]|[\u1ab0-\u1aff]/;
/** Hebrew, Arabic, Tibetan and Burmese, which set their marks around a letter. */
const MANY_MARKED = /^[\u0591-\u06ff\u0f00-\u109f]+$/;

/** As many marks as real writing has. More would paint over the lines above and below. */
function lowered(stack: string): string {
  const most = ACCENT.test(stack) ? 2 : MANY_MARKED.test(stack) ? 5 : 3;
  return [...new Set(stack)].slice(0, most).join('');
}

export const singleSpaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** One line with single spaces, in composed form, that keeps to its own height and direction. */
export const tidy = (text: string): string =>
  normalised(singleSpaced(text.replace(DISRUPTIVE, ''))).replace(STACK, lowered);
