import type {
  NumberSetting,
  Setting,
  SettingList,
  ToggleSetting,
  ValuesOf,
} from '../../../../engine';
import type { Side } from '../../../../words/decks/entry';
import { TOPICS } from '../../../../words/decks/topics';
import { ASKINGS, type Asking } from '../../../../words/kind';
import { isWordLanguage, VOCABULARY_LANGUAGES, WORD_LEVELS } from '../../../../words/word';

export const toggle = (on: boolean): ToggleSetting => ({ kind: 'toggle', default: on });

export const count = (usual: number, max: number): NumberSetting => ({
  kind: 'number',
  default: usual,
  min: 1,
  max,
});

export const seconds = (usual: number, min: number, max = 60): NumberSetting => ({
  ...count(usual, max),
  min,
  unit: 'seconds',
});

const carried = <Kind extends Setting>(setting: Kind): Kind => ({ ...setting, carries: true });

/** Which built-in words are played. A player's own list needs none of these. */
export const VOCABULARY_SETTINGS = {
  from: { kind: 'choice', inherits: true, default: 'en', options: VOCABULARY_LANGUAGES },
  to: { kind: 'choice', inherits: true, default: 'es', options: VOCABULARY_LANGUAGES },
  level: { kind: 'choice', inherits: true, default: 'A1', options: [...WORD_LEVELS, 'all'] },
  topic: { kind: 'choice', inherits: true, default: 'all', options: ['all', ...TOPICS] },
  noun: toggle(true),
  verb: toggle(true),
  adjective: toggle(true),
} as const satisfies SettingList;

/** Which words are asked, and how. */
export const WORD_SETTINGS = {
  ask: { kind: 'choice', inherits: true, default: 'written', options: ASKINGS },
  ...VOCABULARY_SETTINGS,
} as const satisfies SettingList;

export const OWN_LANGUAGE_SETTINGS = {
  ownLanguage: { ...toggle(true), inherits: true },
  learned: {
    kind: 'choice',
    inherits: true,
    onlyWith: 'ownLanguage',
    default: 'auto',
    options: ['auto', 'to', 'from'],
  },
} as const satisfies SettingList;

/** The same for a game in which each player has a screen. */
export const GROUP_WORD_SETTINGS = { ...WORD_SETTINGS, ...OWN_LANGUAGE_SETTINGS };

export const TYPING_SETTINGS = {
  answers: { kind: 'choice', inherits: true, default: 'fair', options: ['fair', 'pick', 'type'] },
  spelling: {
    kind: 'choice',
    inherits: true,
    default: 'exact',
    options: ['forgiving', 'accents', 'exact', 'strict'],
  },
} as const satisfies SettingList;

/** The same keys in every word game, so that a class's pace carries from one to the next. */
export const PACE_SETTINGS = {
  seconds: carried(seconds(10, 3)),
  revealSeconds: carried(seconds(4, 1, 15)),
  ownerPaced: carried(toggle(false)),
} as const satisfies SettingList;

export const ANONYMITY_SETTINGS = {
  anonymous: carried(toggle(false)),
} as const satisfies SettingList;

export const COMMON_SETTINGS = { ...WORD_SETTINGS, ...TYPING_SETTINGS, ...PACE_SETTINGS };

/** The settings of a game for several players who may type, with its own in the middle. */
export const groupSettings = <Own extends SettingList>(
  own: Own,
): Own & typeof COMMON_SETTINGS & typeof OWN_LANGUAGE_SETTINGS & typeof ANONYMITY_SETTINGS => ({
  ...GROUP_WORD_SETTINGS,
  ...TYPING_SETTINGS,
  ...own,
  ...PACE_SETTINGS,
  ...ANONYMITY_SETTINGS,
});

/** A mode in which nobody can type leaves out the settings for it, and a solo mode those for a group. */
export type CommonSettings = ValuesOf<typeof WORD_SETTINGS & typeof PACE_SETTINGS> &
  Partial<
    ValuesOf<typeof TYPING_SETTINGS & typeof OWN_LANGUAGE_SETTINGS & typeof ANONYMITY_SETTINGS>
  >;

/** What is heard, named or put in order is what is being learned. */
export const LEARNED_BY_ASKING: Partial<Record<Asking, Side>> = {
  listen: 'from',
  picture: 'to',
  order: 'to',
};

/** The languages with only basic words are mostly brought to a class, and seldom taught in it. */
function knowAnswers({ from, to }: CommonSettings, screens: readonly string[]): boolean {
  const readers = screens.filter((one) => one === to).length;
  return isWordLanguage(from) && readers > (isWordLanguage(to) ? screens.length / 2 : 0);
}

/** The side that is being learned, which is the same for all. Left to the game, it goes by the players' screens. */
export function learnedSideOf(settings: CommonSettings, screens: readonly string[] = []): Side {
  const { ask, learned = 'auto' } = settings;
  const guessed = knowAnswers(settings, screens) ? 'from' : 'to';
  return LEARNED_BY_ASKING[ask] ?? (learned === 'auto' ? guessed : learned);
}

/** The side that each player gets in their own language, if any. */
export const ownSideOf = (settings: CommonSettings): Side | undefined =>
  settings.ownLanguage ? (learnedSideOf(settings) === 'to' ? 'from' : 'to') : undefined;

export const picksOnly = ({ answers = 'pick' }: Partial<CommonSettings>): boolean =>
  answers === 'pick';

export const mayListen = ({ ask }: Partial<CommonSettings>): boolean =>
  ask === 'listen' || ask === 'mixed';

/** A card that teaches a word shows its text, except to those who learn by pictures. */
export const flashcardKind = ({ ask }: CommonSettings): 'picture' | undefined =>
  ask === 'picture' ? ask : undefined;
