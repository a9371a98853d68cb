import type {
  NumberSetting,
  Setting,
  SettingList,
  ToggleSetting,
  ValuesOf,
} from '../../../../engine';
import { TOPICS } from '../../../../words/decks/topics';
import { ASKINGS } from '../../../../words/kind';
import { WORD_LANGUAGES, WORD_LEVELS } from '../../../../words/word';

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
  from: { kind: 'choice', inherits: true, default: 'en', options: WORD_LANGUAGES },
  to: { kind: 'choice', inherits: true, default: 'es', options: WORD_LANGUAGES },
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
): Own & typeof COMMON_SETTINGS & typeof ANONYMITY_SETTINGS => ({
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

export const mayListen = ({ ask }: Partial<CommonSettings>): boolean =>
  ask === 'listen' || ask === 'mixed';

/** A card that teaches a word shows its text, except to those who learn by pictures. */
export const flashcardKind = ({ ask }: CommonSettings): 'picture' | undefined =>
  ask === 'picture' ? ask : undefined;
