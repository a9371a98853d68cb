import type { Random } from '../../../engine';
import { ABILITIES } from '../content/abilities';
import { BOSSES, isBoss, type Boss } from '../content/bosses';
import { BEHAVIOURS, MONSTERS, RARITIES, SIZES, type MonsterId } from '../content/monsters';
import { MOVES, type MonsterMove, type MoveId } from '../content/moves';
import { hardshipAt, RULESETS } from '../content/rulesets';
import type { Fight, Fighter, Run } from './state';
import { pickWeighted } from './dice';
import { hauntingMoves, shapedBy } from './ghost';
import { hasEffect, healthOf } from './stats';

/** A boss's rarity triples its stats, so it takes only this much of the day's attack bonus. */
const BOSS_SHARE = 0.41;
const PLAIN_ATTACK_ODDS = 3;

type Intent = Fight['intent'];
type Setting = Pick<Run, 'day' | 'rules' | 'peril' | 'legacy'>;

const INTENTS = { ...MOVES, ...ABILITIES };
export const moveOf = (intent: Intent): Omit<MonsterMove, 'kind'> => INTENTS[intent];

/** Null for other monsters, and by the classic rules, whose bosses have one phase. */
export const twoPhaseBoss = ({ rules }: Pick<Run, 'rules'>, id: MonsterId): Boss | null =>
  rules === 'adventure' && isBoss(id) ? BOSSES[id] : null;

export function spawn(id: MonsterId, setting: Setting): Fighter {
  const { day, rules, peril, legacy } = setting;
  const monster = MONSTERS[id];
  const size = SIZES[monster.size];
  const behaviour = BEHAVIOURS[monster.behaviour];
  const { hpFactor, attackBonus } = RULESETS[rules];
  const scaled = (value: number): number =>
    Math.round(value * (1 + RARITIES[monster.rarity].bonus));
  const share = isBoss(id) ? BOSS_SHARE : 1;
  const boss = twoPhaseBoss(setting, id);
  const maxHp = boss
    ? Math.round(boss.maxHp * (1 + hardshipAt(peril, 'bossHp')))
    : scaled(size.maxHp * hpFactor(day));
  const attack = boss?.attack ?? scaled(size.attack + behaviour.attack + attackBonus(day) * share);
  const moreDamage = hardshipAt(peril, boss ? 'bossDamage' : 'roadDamage');
  const fighter: Fighter = {
    element: monster.element,
    base: {
      maxHp,
      // Damage grows with 100 + attack.
      attack: attack + Math.round((100 + attack) * moreDamage),
      // A stance decides how hard a two-phase boss is to hurt.
      defence: boss ? 0 : scaled(size.defence + behaviour.defence),
      speed: scaled(size.speed + day / 2),
      luck: 0,
      maxMana: 0,
      crit: 0,
      guard: 0,
    },
    hp: maxHp,
    mana: 0,
    shield: 0,
    effects: [],
    relics: [],
  };
  return id === 'revenant' && legacy.ghost ? shapedBy(legacy.ghost, fighter) : fighter;
}

export const xpFor = (id: MonsterId, day: number): number =>
  Math.round((12 + day * 0.8) * RARITIES[MONSTERS[id].rarity].xp);

/** The moves that a boss or a ghost repeats, and which of them this round has. */
export function patternOf(run: Run, fight: Fight): { moves: Intent[]; at: number } | null {
  const { id, round, turnedIn } = fight;
  const { ghost } = run.legacy;
  const listed = MONSTERS[id].moves;
  let moves: Intent[];
  if (id === 'revenant' && ghost) moves = [...listed, ...hauntingMoves(ghost), 'strike'];
  else if (isBoss(id)) moves = twoPhaseBoss(run, id)?.patterns[turnedIn ? 1 : 0] ?? listed;
  else return null;
  return { moves, at: (round - (turnedIn ?? 1)) % moves.length };
}

/** The move for the coming round, which the player sees beforehand. */
export function nextIntent(run: Run, fight: Fight, random: Random): Intent {
  const pattern = patternOf(run, fight);
  if (pattern) return pattern.moves[pattern.at]!;
  const { hero } = run;
  const { moves, behaviour } = MONSTERS[fight.id];
  return pickWeighted<MoveId>(random, ['strike', ...moves], (id) => {
    const { kind, then } = MOVES[id];
    if (id === 'strike') return PLAIN_ATTACK_ODDS;
    if (id === fight.intent || (kind === 'heal' && healthOf(fight.monster) > 0.6)) return 0;
    if (behaviour === 'tactical') {
      // It sets its victim up first, and goes for the kill when it sees one.
      if (then?.foe && hasEffect(hero, then.foe)) return 1;
      if (kind === 'damage' && (healthOf(hero) < 0.35 || hasEffect(hero, 'exposed'))) return 10;
    }
    return BEHAVIOURS[behaviour].odds[kind];
  });
}

/** The damage still needed to break the move that is shown. Null if there is nothing to break. */
export function damageToBreak({ intent, monster, hpAtIntent }: Fight): number | null {
  const { breaksAt } = moveOf(intent);
  if (!breaksAt || hasEffect(monster, 'stunned')) return null;
  return Math.max(0, Math.round(monster.base.maxHp * breaksAt) - (hpAtIntent - monster.hp));
}
