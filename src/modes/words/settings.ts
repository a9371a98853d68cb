import type { Localised, NumberSetting, SettingList, ToggleSetting, ValuesOf } from '../../engine';
import { WORD_LANGUAGES, WORD_LEVELS, type WordLanguage } from '../../words/word';

export const LANGUAGE_NAMES: Record<WordLanguage, Localised> = {
  en: { en: 'English', de: 'Englisch' },
  de: { en: 'German', de: 'Deutsch' },
  es: { en: 'Spanish', de: 'Spanisch' },
  fr: { en: 'French', de: 'Französisch' },
  it: { en: 'Italian', de: 'Italienisch' },
};

const languages = WORD_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
const levels = WORD_LEVELS.map((value) => ({ value, label: { en: value, de: value } }));

export const toggle = (label: Localised, on: boolean): ToggleSetting => ({
  kind: 'toggle',
  label,
  default: on,
});

export const count = (label: Localised, usual: number, max: number): NumberSetting => ({
  kind: 'number',
  label,
  default: usual,
  min: 1,
  max,
});

export const seconds = (label: Localised, usual: number, min: number, max = 60): NumberSetting => ({
  ...count(label, usual, max),
  min,
  unit: 'seconds',
});

/** Which built-in words are played. A player's own list needs none of these. */
export const WORD_SETTINGS = {
  from: {
    kind: 'choice',
    label: { en: 'Words in', de: 'Wörter auf' },
    default: 'en',
    options: languages,
  },
  to: {
    kind: 'choice',
    label: { en: 'Answers in', de: 'Antworten auf' },
    default: 'es',
    options: languages,
  },
  level: {
    kind: 'choice',
    label: { en: 'Level', de: 'Niveau' },
    default: 'A1',
    options: [...levels, { value: 'all', label: { en: 'All', de: 'Alle' } }],
  },
  noun: toggle({ en: 'Nouns', de: 'Nomen' }, true),
  verb: toggle({ en: 'Verbs', de: 'Verben' }, true),
  adjective: toggle({ en: 'Adjectives', de: 'Adjektive' }, true),
} as const satisfies SettingList;

export const PACE_SETTINGS = {
  seconds: seconds({ en: 'Time per word', de: 'Zeit pro Wort' }, 10, 3),
  revealSeconds: seconds({ en: 'Time to see the answer', de: 'Zeit für die Auflösung' }, 4, 1, 15),
  ownerPaced: toggle({ en: 'I call the next word', de: 'Ich rufe das nächste Wort auf' }, false),
} as const satisfies SettingList;

export const COMMON_SETTINGS = { ...WORD_SETTINGS, ...PACE_SETTINGS };
export type CommonSettings = ValuesOf<typeof COMMON_SETTINGS>;
