/** Making a formatter takes far longer than using it, and a ranking has a hundred numbers. */
function cached<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
): (locale?: unknown, options?: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  // Older browsers give Arabic its own digits, which would clash with those of codes and scores.
  return (locale, options) =>
    (made[locale + JSON.stringify(options ?? {})] ??= new Kind(`${locale}-u-nu-latn`, options));
}

const numberFormat = cached(Intl.NumberFormat);

export const formatters = {
  getNumberFormat: (
    locale?: unknown,
    options: Intl.NumberFormatOptions = { maximumFractionDigits: 1 },
  ): Intl.NumberFormat => numberFormat(locale, options),
  getDateTimeFormat: cached(Intl.DateTimeFormat),
  getPluralRules: cached(Intl.PluralRules),
};
