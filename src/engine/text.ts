export type Language = 'en' | 'de';

/** A string in every language of the interface. */
export type Localised = Record<Language, string>;
