import type { SettingList, ValuesOf } from '../../engine';

export const ARENA_NAMES = {
  graveyard: { en: 'Graveyard', de: 'Friedhof' },
  maze: { en: 'Hedge maze', de: 'Irrgarten' },
  marsh: { en: 'Marsh', de: 'Moor' },
};

export const SETTINGS = {
  lanternNight: {
    kind: 'toggle',
    label: { en: 'Lantern Night', de: 'Laternennacht' },
    hint: {
      en: 'Dash, lunge, pickups, and a goal for each side.',
      de: 'Sprint, Sprung, Fundstücke und ein Ziel für jede Seite.',
    },
    default: false,
  },
  arena: {
    kind: 'choice',
    label: { en: 'Arena', de: 'Arena' },
    onlyWith: 'lanternNight',
    default: 'any',
    options: [
      { value: 'any', label: { en: 'Surprise', de: 'Zufall' } },
      { value: 'graveyard', label: ARENA_NAMES.graveyard },
      { value: 'maze', label: ARENA_NAMES.maze },
      { value: 'marsh', label: ARENA_NAMES.marsh },
    ],
  },
  players: {
    kind: 'number',
    label: { en: 'Crowd', de: 'Spielerzahl' },
    hint: { en: 'Bots fill up to this many.', de: 'Bots füllen bis zu dieser Zahl auf.' },
    default: 100,
    min: 2,
    max: 100,
  },
  personFirst: {
    kind: 'toggle',
    label: { en: 'First zombie is never a bot', de: 'Erster Zombie ist nie ein Bot' },
    default: false,
  },
  roundSeconds: {
    kind: 'number',
    label: { en: 'Round time', de: 'Rundenzeit' },
    unit: 'seconds',
    default: 90,
    min: 5,
    max: 300,
    step: 5,
  },
  countdownSeconds: {
    kind: 'number',
    label: { en: 'Countdown', de: 'Countdown' },
    unit: 'seconds',
    default: 3,
    min: 1,
    max: 15,
  },
  resultsSeconds: {
    kind: 'number',
    label: { en: 'Results time', de: 'Ergebniszeit' },
    unit: 'seconds',
    default: 10,
    min: 3,
    max: 60,
  },
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
