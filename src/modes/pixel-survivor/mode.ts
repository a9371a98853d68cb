import { identityOf, type Mode, type SettingList, type ValuesOf, upgrades } from '../../engine';
import { EMPTY_PICTURE } from '../../pixels/picture';
import { bot } from './bot';
import { card } from './card';
import { PERILS, RULESETS } from './content/rulesets';
import { idsOf } from './content/types';
import { createHero } from './rules/character';
import { reduce } from './rules/reduce';
import {
  ActionSchema,
  EMPTY_TALLY,
  isFight,
  NO_LEGACY,
  PACES,
  RunSchema,
  ViewSchema,
  type Action,
  type Reason,
  type Run,
  type View,
} from './rules/state';
import { fromVersion1 } from './rules/upgrade';

const settings = {
  rules: { kind: 'choice', default: 'adventure', options: idsOf(RULESETS) },
  peril: { kind: 'number', default: 0, min: 0, max: PERILS.length },
  pace: { kind: 'choice', default: '1', options: PACES.map((pace) => `${pace}` as const) },
} as const satisfies SettingList;
export type Settings = ValuesOf<typeof settings>;

export const mode: Mode<Run, Action, View, Settings, unknown, unknown, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  states: RunSchema,
  views: ViewSchema,
  setup: ({ rules, peril, pace }, [seat], { random }) => ({
    seat: seat!.id,
    step: 0,
    seed: random.int(0, 2 ** 31),
    rules,
    peril: rules === 'classic' ? 0 : peril,
    legacy: NO_LEGACY,
    pace: Number(pace) as Run['pace'],
    day: 1,
    hero: createHero(EMPTY_PICTURE),
    scene: { phase: 'character' },
    log: [],
    tally: EMPTY_TALLY,
  }),
  reduce,
  wakeAt: ({ scene }) => (isFight(scene) ? scene.until : null),
  phaseKey: ({ scene, step }) => `${scene.phase}:${step}`,
  view: (run) => ({ phase: run.scene.phase, run }),
  result: ({ scene, seat, day }) =>
    scene.phase === 'summary' ? { ranking: [{ seat, place: 1, score: day }] } : null,
  isOver: ({ scene }) => scene.phase === 'summary' && scene.closed,
  bot,
  upgrade: upgrades({ 1: fromVersion1 }),
};
