// A workbook's numbers as its sheets show them: 50%, 007 or 2.50 €.

export interface Shown {
  text: string;
  /** Set where a spreadsheet may show something else, often by the language that it is set to. */
  isConverted?: boolean;
}

/** The formats that a workbook names by their number alone (ECMA-376, 18.8.30). */
const BUILT_IN: Record<number, string> = {
  0: '',
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  49: '',
};
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
/** As in Excel. */
const MAX_CODE_LENGTH = 255;
/** Text in quotes, an escaped sign, a currency, a colour, padding, or any other sign. */
const PIECE = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].|(general|.)/gi;
const DAY_MS = 86_400_000;
/** 1 January 1970 and the year 10000, as a spreadsheet counts days. */
const [EPOCH_DAY, LAST_DAY] = [25_569, 2_958_466];
const DAYS_TO_1904 = 1462;

const plain = (value: number): string => String(Number(value.toPrecision(15)));

/** A spreadsheet keeps what was typed as "7:15" or "1. Mai" as a point in time. */
function dateText(days: number, isFrom1904: boolean): string {
  if (!(days >= 0 && days < LAST_DAY)) return plain(days);
  // Stored as a fraction of a day, 7:15 may come out a little short.
  // eslint-disable-next-line no-restricted-globals -- It converts, and reads no clock.
  const date = new Date((days + (isFrom1904 ? DAYS_TO_1904 : 0) - EPOCH_DAY) * DAY_MS + 500);
  const [day, time] = date.toISOString().slice(0, 16).split('T');
  if (days < 1) return time!.replace(/^0/, '');
  return time === '00:00' ? day! : `${day} ${time}`;
}

/** `format` is a code such as `0.0 "kg"`, or the number of a built-in one. */
export function shownNumber(
  format: string | number,
  isFrom1904: boolean,
): (value: number) => Shown {
  const code =
    typeof format === 'string'
      ? format.slice(0, MAX_CODE_LENGTH)
      : (BUILT_IN[format] ?? (BUILT_IN_DATE.test(String(format)) ? 'd' : '?'));
  // Later sections are for numbers below zero, for zero and for text.
  const pieces = [...code.split(';')[0]!.matchAll(PIECE)];
  const signs = pieces.map((piece) => piece[4] ?? ' ').join('');
  if (/^(general|@)?$/i.test(signs)) return (value) => ({ text: plain(value) });
  if (/[dmyhs]/i.test(signs))
    return (value) => ({ text: dateText(value, isFrom1904), isConverted: true });

  const [, before, whole = '', decimals = ''] =
    /^([^#0?]*?)([#0](?:,?[#0]){0,19})(?:\.([#0]{1,20}))?[^#0?,]*$/.exec(signs) ?? [];
  if (before === undefined) return (value) => ({ text: plain(value), isConverted: true });
  const written = pieces.map((piece) => piece.slice(1).join(''));
  const end = before.length + whole.length + (decimals ? decimals.length + 1 : 0);
  const zeros = (digits: string): number => digits.split('0').length - 1;
  let digits: Intl.NumberFormat | undefined;
  return (value) => {
    digits ??= new Intl.NumberFormat('en', {
      useGrouping: whole.includes(','),
      minimumIntegerDigits: Math.max(1, zeros(whole)),
      minimumFractionDigits: zeros(decimals),
      maximumFractionDigits: decimals.length,
    });
    const number = digits.format(Number(plain(signs.includes('%') ? value * 100 : value)));
    return {
      text: [...written.slice(0, before.length), number, ...written.slice(end)].join(''),
      isConverted: number.includes(',') || (value <= 0 && code.includes(';')),
    };
  };
}
