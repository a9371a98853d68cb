import { tidy } from '../../text/tidy';
import { unescapeFormula } from '../lists/csv';

const FORMATTING_TAG = /<\/?(?:b|i|u|em|strong|br|div|span|font|p|ruby)(?:[ /][^<>]*)?>|\[sound:/i;
const ENTITY = /&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i;
export const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;

export const hasFormattingTags = (text: string): boolean => FORMATTING_TAG.test(text);
export const hasEntities = (text: string): boolean => ENTITY.test(text);

export const withoutSounds = (text: string): string => text.replace(/\[sound:[^[\]]*\]/g, '');

/** Anki's gap `{{c1::Hund::animal}}` is the word "Hund". */
export const withGapsFilled = (text: string): string =>
  text.replace(CLOZE, (_, gap: string) => gap.split('::')[0]!);

/** Also takes off what keeps a spreadsheet from changing a cell: `'=` and `="007"`. */
export const cleanCell = (cell: string): string =>
  tidy(unescapeFormula(cell.trim().replace(/^="([^"]*)"$/, '$1')));

const LOST_LETTERS = /\ufffd|\p{L}\?+\p{Ll}|^\?{2,}[? ]*$|Ã[\u00a1-\u00bfŸœ„–]|â€/u;
const SPREADSHEET_ERROR = /^#(NAME\?|REF!|VALUE!|WERT!|BEZUG!|ERROR!|N\/A|NV)$/;

/** Letters spoilt by an earlier save ("T?r", "TÃ¼r"), or a spreadsheet's error in place of the word. */
export const isGarbled = (cell: string): boolean =>
  LOST_LETTERS.test(cell) || SPREADSHEET_ERROR.test(cell);
