export const ELEMENTS = ['fire', 'water', 'earth', 'air', 'light', 'dark', 'neutral'] as const;
export type Element = (typeof ELEMENTS)[number];

/** The five stats that a drawing decides. */
export const CORE_STATS = ['maxHp', 'attack', 'defence', 'speed', 'luck'] as const;
export type CoreStat = (typeof CORE_STATS)[number];

/** `crit` is how many rolls below 20 count as 20; `guard` raises the cap on defence. */
export const STATS = [...CORE_STATS, 'maxMana', 'crit', 'guard'] as const;
export type Stat = (typeof STATS)[number];
export type Modifiers = Partial<Record<Stat, number>>;

// prettier-ignore
export type EffectId =
  | 'guarding' | 'poison' | 'burn' | 'regrowth' | 'rage' | 'haste' | 'thorns' | 'armoured'
  | 'chilled' | 'exposed' | 'slowed' | 'stunned' | 'focused' | 'home' | 'frenzy' | 'fury'
  | 'open' | 'spiked' | 'shrouded';

/** What an ability, item, trigger or event does, apart from striking. Numbers may be negative. */
export interface Outcome {
  hp?: number;
  hpPercent?: number;
  mana?: number;
  shield?: number;
  gold?: number;
  xp?: number;
  /** For the rest of the run. */
  stats?: Modifiers;
  self?: EffectId;
  foe?: EffectId;
  /** Damage to the foe that no roll, defence or shield changes. */
  harm?: number;
  /** Mana that the foe loses. */
  sap?: number;
  /** Ends harmful effects. */
  cleanse?: true;
  find?: 'relic' | 'potion';
}

export const TRIGGERS = ['start', 'hit', 'crit', 'hurt', 'defend', 'win'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** Something that works for as long as a fighter has it: a relic or an effect. */
export interface Passive {
  modifiers?: Modifiers;
  on?: Partial<Record<Trigger, Outcome>>;
}

/** A hero's ability or a monster's move. */
export interface Move {
  /** The ability multiplier of the damage formula. A move without one does not strike. */
  power?: number;
  hits?: number;
  /** Replaces the striker's own element. */
  element?: Element;
  /** The share of the damage that heals the striker. */
  drain?: number;
  /** The power doubles against a foe with no more than this share of its HP. */
  finishes?: number;
  /** The power doubles for a striker with no more than this share of its HP. */
  desperate?: number;
  /** Added to the power for each kind of harmful effect on the foe. */
  perAilment?: number;
  then?: Outcome;
}

/** Checks every row of a table against `Row`, and keeps its keys as a type. */
export const tableOf =
  <Row>() =>
  <Id extends string>(rows: Record<Id, Row>): Record<Id, Row> =>
    rows;

export const idsOf = <Id extends string>(table: Record<Id, unknown>): Id[] =>
  Object.keys(table) as Id[];
