import { unescapeFormula } from '../csv';

const FORMATTING =
  /<\/?(?:b|i|u|em|strong|br|div|span|font|p)(?:[ /][^<>]*)?>|&(?:nbsp|amp|quot|#\d+);|\[sound:/i;
const BLOCK_TAG = /^<\/?(?:br|div|p|li|tr|td|hr|h\d)\b/i;

const ENTITIES = new Map(
  Object.entries({
    nbsp: ' ',
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    shy: '',
    szlig: 'ß',
    oelig: 'œ',
    OElig: 'Œ',
    aelig: 'æ',
    AElig: 'Æ',
    oslash: 'ø',
    Oslash: 'Ø',
    iexcl: '¡',
    iquest: '¿',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    bdquo: '„',
    laquo: '«',
    raquo: '»',
    euro: '€',
    deg: '°',
    middot: '·',
  }),
);
const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030a',
    caron: '\u030c',
    cedil: '\u0327',
  }),
);

function decodeEntity(entity: string, name: string): string {
  if (name.startsWith('#')) {
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  }
  const accent = ACCENTS.get(name.slice(1));
  return ENTITIES.get(name) ?? (accent ? name[0] + accent : entity);
}

export const hasMarkup = (text: string): boolean => FORMATTING.test(text);

/** The text that Anki would show for a field. */
export const stripMarkup = (html: string): string =>
  html
    .replace(/<(style|script|rt|rp)\b[^<>]*>[^<]*<\/\1>/gi, '')
    .replace(/<[/!]?[a-z-][^<>]*>/gi, (tag) => (BLOCK_TAG.test(tag) ? ' ' : ''))
    .replace(/\[sound:[^[\]]*\]/g, '')
    .replace(/\{\{c\d+::([^{}]*)\}\}/g, (_, cloze: string) => cloze.split('::')[0]!)
    .replace(/&(#?\w{1,8});/g, decodeEntity);

/** One line of text with single spaces, in composed form. */
export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim().normalize('NFC');

/** Also takes off what keeps a spreadsheet from changing a cell: `'=` and `="007"`. */
export const cleanCell = (cell: string): string =>
  tidy(unescapeFormula(cell.trim()).replace(/^="([^"]*)"$/, '$1'));

/** Letters lost by an earlier save, or a spreadsheet's error in place of the word. */
export const isGarbled = (cell: string): boolean =>
  /\ufffd|\p{L}\?+\p{Ll}|^\?{2,}[? ]*$|^#(NAME\?|REF!|VALUE!|WERT!|BEZUG!|ERROR!|N\/A|NV)$/u.test(
    cell,
  );
