import * as v from 'valibot';
import { PictureSchema } from '../../../pixels/schema';
import { ABILITIES } from '../content/abilities';
import { EFFECTS } from '../content/effects';
import { EVENTS } from '../content/events';
import { PERKS, RESTS } from '../content/growth';
import { ITEMS } from '../content/items';
import { MONSTERS } from '../content/monsters';
import { MOVES } from '../content/moves';
import { TRAITS } from '../content/origins';
import { PERILS, RULESETS } from '../content/rulesets';
import { ELEMENTS, idsOf, STATS } from '../content/types';
import { UNLOCKS } from '../content/unlocks';
import { LAST_DAY } from '../content/zones';

const Whole = v.pipe(v.number(), v.integer());
const Count = v.pipe(Whole, v.minValue(0));
const Day = v.pipe(Whole, v.minValue(1), v.maxValue(LAST_DAY));
const Side = v.picklist(['hero', 'monster']);
const Ability = v.picklist(idsOf(ABILITIES));
const Effect = v.picklist(idsOf(EFFECTS));
const Event = v.picklist(idsOf(EVENTS));
const Item = v.picklist(idsOf(ITEMS));
const Monster = v.picklist(idsOf(MONSTERS));
const Move = v.picklist(idsOf(MOVES));
const Unlock = v.picklist(UNLOCKS);
const FightKind = v.picklist(['fight', 'elite', 'ghost', 'boss']);
export const ElementSchema = v.picklist(ELEMENTS);
export const TraitSchema = v.picklist(idsOf(TRAITS));

/** How many times faster than normal the animations run. */
export const PACES = [1, 2, 4] as const;

const FighterSchema = v.object({
  element: ElementSchema,
  base: v.object(v.entriesFromList(STATS, Whole)),
  hp: Count,
  mana: Count,
  shield: Count,
  /** `rounds` is null for an effect that lasts the whole fight. */
  effects: v.array(v.object({ id: Effect, rounds: v.nullable(Count), stacks: Count })),
  relics: v.array(Item),
});

const HeroSchema = v.object({
  ...FighterSchema.entries,
  picture: PictureSchema,
  trait: TraitSchema,
  level: Count,
  xp: Count,
  gold: Count,
  /** Fills with speed; at 100 the hero acts again. */
  momentum: Count,
  abilities: v.array(Ability),
  /** Those of them that a level has made stronger. */
  honed: v.array(Ability),
  potions: v.array(Item),
});

/** `natural` is the kept die; `dropped` the other one, where luck granted two. */
const RollSchema = v.object({ value: Count, natural: Count, dropped: v.nullable(Count) });

/** The six steps of the damage formula, and what they come to. */
const DamageSchema = v.object({
  ...v.entriesFromList(['base', 'd20', 'ability', 'attack', 'defence', 'element'], v.number()),
  total: Count,
});

const line = { step: Count, who: Side };
/** `source` is the id of an ability, move, effect or item, or empty. */
const LineSchema = v.variant('kind', [
  v.object({
    ...line,
    kind: v.literal('hit'),
    source: v.string(),
    roll: RollSchema,
    damage: DamageSchema,
    absorbed: Count,
  }),
  v.object({
    ...line,
    kind: v.literal('change'),
    source: v.string(),
    what: v.picklist([...STATS, 'hp', 'mana', 'shield', 'gold', 'xp']),
    amount: Whole,
  }),
  v.object({ ...line, kind: v.literal('effect'), source: v.string(), effect: Effect }),
  v.object({ ...line, kind: v.literal('found'), item: Item }),
  v.object({
    ...line,
    kind: v.literal('cleansed'),
    source: v.string(),
    /** Empty in a log from a version 1 save, which did not name them. */
    effects: v.array(Effect),
  }),
  // A move that does not strike, a blow that `who` dodged, and the relic that raised the hero.
  v.object({ ...line, kind: v.picklist(['acted', 'dodged', 'revived']), source: v.string() }),
  v.object({ ...line, kind: v.picklist(['ambush', 'again', 'caught', 'broken']), amount: Count }),
  // `turned` begins a boss's second phase.
  v.object({ ...line, kind: v.picklist(['skipped', 'turned', 'fell']) }),
]);

const PathSchema = v.variant('kind', [
  v.object({ kind: FightKind, monster: Monster }),
  v.object({ kind: v.literal('event'), event: Event }),
  v.object({ kind: v.picklist(['rest', 'trader']) }),
]);

const COMBAT_PHASES = [
  'player_turn',
  'player_rolling',
  'player_attack',
  'monster_turn',
  'monster_attack',
  'victory',
  'defeat',
  'fled',
] as const;

const FightSchema = v.object({
  phase: v.picklist(COMBAT_PHASES),
  /** When the running animation ends. */
  until: v.nullable(v.number()),
  kind: FightKind,
  id: Monster,
  monster: FighterSchema,
  round: Count,
  /** A ghost also uses the abilities that it knew. */
  intent: v.union([Move, Ability]),
  /** The monster's HP when it showed its intent. */
  hpAtIntent: Count,
  /** The round with which a boss's second phase began. */
  turnedIn: v.nullable(Count),
  choice: v.union([v.picklist(['attack', 'defend', 'flee']), Ability]),
  roll: v.nullable(RollSchema),
});

const SceneSchema = v.variant('phase', [
  v.object({ phase: v.picklist(['character', 'rest']) }),
  v.object({ phase: v.literal('path'), paths: v.array(PathSchema) }),
  FightSchema,
  v.object({ phase: v.literal('event'), event: Event }),
  v.object({
    phase: v.literal('event-result'),
    event: Event,
    picture: v.nullable(PictureSchema),
    roll: RollSchema,
    bonus: Whole,
    difficulty: Count,
    passed: v.boolean(),
  }),
  v.object({ phase: v.literal('trader'), stock: v.array(Item), sold: v.array(Item) }),
  v.object({ phase: v.picklist(['boon', 'spoils']), offers: v.array(Item) }),
  v.object({
    phase: v.literal('level-up'),
    offers: v.array(v.union([Ability, v.picklist(idsOf(PERKS))])),
  }),
  v.object({
    phase: v.literal('summary'),
    won: v.boolean(),
    /** The monster or event that ended the run. */
    endedBy: v.union([Monster, Event]),
    closed: v.boolean(),
  }),
]);

/** A hero who fell in an earlier run. */
const GhostSchema = v.object({
  /** Names that run. */
  id: v.string(),
  day: Day,
  picture: PictureSchema,
  abilities: v.array(Ability),
  relics: v.array(Item),
});

/** What earlier runs have left to this one. */
const LegacySchema = v.object({
  unlocked: v.array(Unlock),
  /** Those of them that the last run earned. They are offered early. */
  fresh: v.array(Unlock),
  ghost: v.nullable(GhostSchema),
});

export const RunSchema = v.object({
  seat: Count,
  /** Rises with every move of the story; the phase key. */
  step: Count,
  /** Decides each day's paths, whatever the dice did before, so a daily run is the same for all. */
  seed: Count,
  rules: v.picklist(idsOf(RULESETS)),
  peril: v.pipe(Count, v.maxValue(PERILS.length)),
  legacy: LegacySchema,
  pace: v.picklist(PACES),
  day: Day,
  hero: HeroSchema,
  scene: SceneSchema,
  log: v.array(LineSchema),
  tally: v.object({
    met: v.array(Monster),
    slain: v.array(Monster),
    dealt: Count,
    bestHit: Count,
    /** The part of `dealt` that came from poison and burns. */
    lingering: Count,
    /** Victories with hardly any HP left. */
    closeCalls: Count,
    /** Bosses' moves that were broken. */
    broken: Count,
    /** Events passed with a drawing. */
    drawn: Count,
    /** The kind of path taken on each day; null for the days of a version 1 save. */
    trail: v.array(v.nullable(v.picklist([...FightKind.options, 'event', 'rest', 'trader']))),
  }),
});

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('create'), picture: PictureSchema, legacy: v.optional(LegacySchema) }),
  v.object({ type: v.literal('go'), path: Count }),
  v.object({ type: v.picklist(['attack', 'defend', 'flee', 'continue']) }),
  v.object({ type: v.literal('ability'), ability: Ability }),
  v.object({ type: v.literal('use'), item: Item }),
  v.object({ type: v.literal('buy'), item: Item }),
  v.object({ type: v.literal('rest'), rest: v.picklist(idsOf(RESTS)) }),
  v.object({ type: v.literal('try'), approach: Count, picture: v.optional(PictureSchema) }),
  v.object({ type: v.picklist(['learn', 'take']), offer: Count }),
  v.object({ type: v.literal('pace'), pace: v.picklist(PACES) }),
]);

/** The run holds no secret: what is still to come lives in the random generator. */
export const ViewSchema = v.object({ phase: v.string(), run: RunSchema });

export type Side = v.InferOutput<typeof Side>;
export type Fighter = v.InferOutput<typeof FighterSchema>;
export type Hero = v.InferOutput<typeof HeroSchema>;
export type Roll = v.InferOutput<typeof RollSchema>;
export type Damage = v.InferOutput<typeof DamageSchema>;
export type Line = v.InferOutput<typeof LineSchema>;
export type Path = v.InferOutput<typeof PathSchema>;
export type Fight = v.InferOutput<typeof FightSchema>;
export type RunScene = v.InferOutput<typeof SceneSchema>;
export type SceneOf<Phase> = Extract<RunScene, { phase: Phase }>;
export type Ghost = v.InferOutput<typeof GhostSchema>;
export type Legacy = v.InferOutput<typeof LegacySchema>;
export type Tally = Run['tally'];
export type Run = v.InferOutput<typeof RunSchema>;
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason =
  'not-available' | 'too-few-cells' | 'no-escape' | 'no-mana' | 'no-gold' | 'bag-full';
export type View = v.InferOutput<typeof ViewSchema>;

export const NO_LEGACY: Legacy = { unlocked: [], fresh: [], ghost: null };
export const EMPTY_TALLY: Tally = {
  met: [],
  slain: [],
  dealt: 0,
  bestHit: 0,
  lingering: 0,
  closeCalls: 0,
  broken: 0,
  drawn: 0,
  trail: [],
};

export const isFight = (scene: RunScene): scene is Fight => 'monster' in scene;
