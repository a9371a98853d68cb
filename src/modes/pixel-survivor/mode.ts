import { identityOf, type Mode, type SettingList, type ValuesOf } from '../../engine';
import { EMPTY_PICTURE } from '../../pixels/picture';
import { bot } from './bot';
import { card } from './card';
import { createHero } from './rules/character';
import { reduce } from './rules/reduce';
import {
  ActionSchema,
  isFight,
  PACES,
  RunSchema,
  ViewSchema,
  type Action,
  type Reason,
  type Run,
  type View,
} from './state';

const settings = {
  pace: {
    kind: 'choice',
    default: '1',
    label: { en: 'Animation speed', de: 'Tempo der Animationen' },
    options: PACES.map((pace) => ({ value: `${pace}`, label: { en: `${pace}×`, de: `${pace}×` } })),
  },
} as const satisfies SettingList;

export const mode: Mode<Run, Action, View, ValuesOf<typeof settings>, unknown, unknown, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  states: RunSchema,
  views: ViewSchema,
  setup: ({ pace }, [seat], { random }) => ({
    seat: seat!.id,
    step: 0,
    seed: random.int(0, 2 ** 31),
    pace: Number(pace) as Run['pace'],
    day: 1,
    hero: createHero(EMPTY_PICTURE),
    scene: { phase: 'character' },
    log: [],
    tally: { met: [], slain: [], dealt: 0, bestHit: 0 },
  }),
  reduce,
  wakeAt: ({ scene }) => (isFight(scene) ? scene.until : null),
  phaseKey: ({ scene, step }) => `${scene.phase}:${step}`,
  view: (run) => ({ phase: run.scene.phase, run }),
  result: ({ scene, seat, day }) =>
    scene.phase === 'summary' ? { ranking: [{ seat, place: 1, score: day }] } : null,
  isOver: ({ scene }) => scene.phase === 'summary' && scene.closed,
  bot,
};
