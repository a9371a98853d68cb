import {
  type Localised,
  type NumberSetting,
  type Setting,
  type SettingList,
  type ToggleSetting,
  type ValuesOf,
} from '../../../../engine';
import { TOPIC_NAMES, TOPICS } from '../../../../words/decks/topics';
import { WORD_LANGUAGES, WORD_LEVELS, type WordLanguage } from '../../../../words/word';

const LANGUAGE_NAMES: Record<WordLanguage, Localised> = {
  en: { en: 'English', de: 'Englisch' },
  de: { en: 'German', de: 'Deutsch' },
  es: { en: 'Spanish', de: 'Spanisch' },
  fr: { en: 'French', de: 'Französisch' },
  it: { en: 'Italian', de: 'Italienisch' },
};

const languages = WORD_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
const levels = WORD_LEVELS.map((value) => ({ value, label: { en: value, de: value } }));
const topics = TOPICS.map((value) => ({ value, label: TOPIC_NAMES[value] }));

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

const carried = <Kind extends Setting>(setting: Kind): Kind => ({ ...setting, carries: true });

/** Which built-in words are played. A player's own list needs none of these. */
export const WORD_SETTINGS = {
  from: {
    kind: 'choice',
    inherits: true,
    label: { en: 'Words in', de: 'Wörter auf' },
    default: 'en',
    options: languages,
  },
  to: {
    kind: 'choice',
    inherits: true,
    label: { en: 'Answers in', de: 'Antworten auf' },
    default: 'es',
    options: languages,
  },
  level: {
    kind: 'choice',
    inherits: true,
    label: { en: 'Level', de: 'Niveau' },
    default: 'A1',
    options: [...levels, { value: 'all', label: { en: 'All', de: 'Alle' } }],
  },
  topic: {
    kind: 'choice',
    inherits: true,
    label: { en: 'Topic', de: 'Thema' },
    default: 'all',
    options: [{ value: 'all', label: { en: 'All', de: 'Alle' } }, ...topics],
  },
  noun: toggle({ en: 'Nouns', de: 'Nomen' }, true),
  verb: toggle({ en: 'Verbs', de: 'Verben' }, true),
  adjective: toggle({ en: 'Adjectives', de: 'Adjektive' }, true),
} as const satisfies SettingList;

export const TYPING_SETTINGS = {
  answers: {
    kind: 'choice',
    inherits: true,
    label: { en: 'Answer by', de: 'Antworten durch' },
    hint: {
      en: '“Mostly picking” has you type the words whose spelling would give them away. Typing gets twice the time.',
      de: 'Bei „Meist Auswahl“ schreibst du die Wörter, deren Schreibung sie verraten würde. Dafür gibt es doppelt so viel Zeit.',
    },
    default: 'fair',
    options: [
      { value: 'fair', label: { en: 'Mostly picking', de: 'Meist Auswahl' } },
      { value: 'pick', label: { en: 'Picking only', de: 'Nur Auswahl' } },
      { value: 'type', label: { en: 'Typing', de: 'Schreiben' } },
    ],
  },
  spelling: {
    kind: 'choice',
    inherits: true,
    label: { en: 'Forgive', de: 'Verzeihen' },
    hint: {
      en: 'A near miss that is not forgiven gets one more try. One that is forgiven is marked ≈.',
      de: 'Wer knapp danebenliegt, darf noch einmal. Ein verziehener Fehler bekommt ein ≈.',
    },
    default: 'exact',
    options: [
      { value: 'forgiving', label: { en: 'Small mistakes', de: 'Kleine Fehler' } },
      { value: 'accents', label: { en: 'Accents only', de: 'Nur Akzente' } },
      { value: 'exact', label: { en: 'Nothing', de: 'Nichts' } },
      {
        value: 'strict',
        label: { en: 'Strict: capitals, all forms', de: 'Streng: Groß/klein, alle Formen' },
      },
    ],
  },
} as const satisfies SettingList;

/** The same keys in every word game, so that a class's pace carries from one to the next. */
export const PACE_SETTINGS = {
  seconds: carried(seconds({ en: 'Time per word', de: 'Zeit pro Wort' }, 10, 3)),
  revealSeconds: carried(
    seconds({ en: 'Time to see the answer', de: 'Zeit für die Auflösung' }, 4, 1, 15),
  ),
  ownerPaced: carried(
    toggle({ en: 'I call the next word', de: 'Ich rufe das nächste Wort auf' }, false),
  ),
} as const satisfies SettingList;

export const ANONYMITY_SETTINGS = {
  anonymous: {
    ...carried(toggle({ en: 'Keep answers anonymous', de: 'Antworten anonym halten' }, false)),
    hint: {
      en: 'Shows how many chose each answer but not who, and names only the top of the ranking.',
      de: 'Zeigt, wie viele welche Antwort gewählt haben, aber nicht wer, und nennt nur die Spitze der Rangliste.',
    },
  },
} as const satisfies SettingList;

export const COMMON_SETTINGS = { ...WORD_SETTINGS, ...TYPING_SETTINGS, ...PACE_SETTINGS };

/** The settings of a game for several players who may type, with its own in the middle. */
export const groupSettings = <Own extends SettingList>(own: Own) => ({
  ...WORD_SETTINGS,
  ...TYPING_SETTINGS,
  ...own,
  ...PACE_SETTINGS,
  ...ANONYMITY_SETTINGS,
});

/** A mode in which nobody can type leaves out the settings for it, and a solo mode anonymity. */
export type CommonSettings = ValuesOf<typeof WORD_SETTINGS & typeof PACE_SETTINGS> &
  Partial<ValuesOf<typeof TYPING_SETTINGS & typeof ANONYMITY_SETTINGS>>;

export const picksOnly = ({ answers = 'pick' }: Partial<CommonSettings>): boolean =>
  answers === 'pick';
