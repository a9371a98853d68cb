import { tidy } from '../../text/tidy';
import { unescapeFormula } from '../lists/csv';
import { MAX_LINE_LENGTH } from './cells';

const FORMATTING_TAG = /<\/?(?:b|i|u|em|strong|br|div|span|font|p|ruby)(?:[ /][^<>]*)?>|\[sound:/i;
const ENTITY = /&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i;

export const hasFormattingTags = (text: string): boolean => FORMATTING_TAG.test(text);
export const hasEntities = (text: string): boolean => ENTITY.test(text);

export const withoutSounds = (text: string): string => text.replace(/\[sound:[^[\]]*\]/g, '');

/** Also takes off what keeps a spreadsheet from changing a cell: `'=` and `="007"`. */
export const cleanCell = (cell: string): string =>
  tidy(unescapeFormula(cell.trim().replace(/^="([^"]*)"$/, '$1'))).slice(0, MAX_LINE_LENGTH);

const LOST_LETTERS = /\ufffd|\p{L}\?+\p{Ll}|^\?{2,}[? ]*$|Ã[\u00a1-\u00bfŸœ„–]|â€/u;
const SPREADSHEET_ERROR = /^#(NAME\?|REF!|VALUE!|WERT!|BEZUG!|ERROR!|N\/A|NV)$/;

/** Letters spoilt by an earlier save ("T?r", "TÃ¼r"), or a spreadsheet's error in place of the word. */
export const isGarbled = (cell: string): boolean =>
  LOST_LETTERS.test(cell) || SPREADSHEET_ERROR.test(cell);
