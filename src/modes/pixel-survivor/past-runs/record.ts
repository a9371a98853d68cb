import * as v from 'valibot';
import { PictureSchema } from '../../../pixels/schema';
import { ABILITIES } from '../content/abilities';
import { EVENTS } from '../content/events';
import { ITEMS } from '../content/items';
import { MONSTERS } from '../content/monsters';
import { AFFINITIES } from '../content/origins';
import { idsOf } from '../content/types';
import { ElementSchema, RunSchema, TraitSchema, type Run } from '../rules/state';
import { upgradeTally } from '../rules/upgrade';

/** The date of a daily run, such as 2026-03-31. */
export const DailySchema = v.nullable(v.pipe(v.string(), v.isoDate()));

/** What is kept of a run. Statistics, feats, ghosts and scores are all worked out from these. */
export const PastHeroSchema = v.object({
  ...v.pick(RunSchema, ['rules', 'peril', 'day', 'tally']).entries,
  picture: PictureSchema,
  element: ElementSchema,
  trait: TraitSchema,
  level: v.number(),
  abilities: v.array(v.picklist(idsOf(ABILITIES))),
  relics: v.array(v.picklist(idsOf(ITEMS))),
  won: v.boolean(),
  /** Null for a run that was given up, or is still under way. */
  endedBy: v.nullable(v.picklist([...idsOf(MONSTERS), ...idsOf(EVENTS)])),
  /** The run whose ghost this hero laid to rest. */
  laidToRest: v.nullable(v.string()),
  daily: DailySchema,
  keptAt: v.number(),
});
export type PastHero = v.InferOutput<typeof PastHeroSchema> & { id: string };

/** Of a version 1 hero's abilities, only the one that its element gave is known. */
export function upgradePastHero(value: unknown): unknown {
  const hero = value as PastHero;
  return {
    ...hero,
    rules: 'classic',
    peril: 0,
    abilities: [AFFINITIES[hero.element].ability],
    laidToRest: null,
    tally: upgradeTally(hero.tally, hero.day),
  };
}

export function pastHeroOf(run: Run, about: Pick<PastHero, 'id' | 'daily' | 'keptAt'>): PastHero {
  const { hero, scene, day, tally, rules, peril, legacy } = run;
  const { picture, element, trait, level, abilities, relics } = hero;
  const { won, endedBy } = scene.phase === 'summary' ? scene : { won: false, endedBy: null };
  const laidToRest = (tally.slain.includes('revenant') && legacy.ghost?.id) || null;
  const looks = { picture, element, trait, level, abilities, relics };
  return { ...about, ...looks, rules, peril, day, won, endedBy, laidToRest, tally };
}
