import {
  copyBoard,
  other,
  SLOTS,
  type Board,
  type Hero,
  type Pair,
  type Slot,
  type Variant,
} from './board';
import type { Deed, Missile, RoundEvent } from './events';
import {
  BLOCKED_BY,
  BOMB_DAMAGE,
  ENGINEER_BUILDS,
  MAX_BULWARK,
  MAX_CROWN,
  RANKS,
  stat,
  XP_PER_ACTION,
  XP_PER_RANK,
  type Figurine,
  type Figures,
  type Shooter,
  type Stats,
} from './figurines';
import type { Gains } from './panels';

const MISSILES: Record<Shooter, Missile> = {
  warrior: 'blade',
  mage: 'fireball',
  archer: 'arrow',
  engineer: 'cog',
};

const ACTS_IN_STEP: Record<Figurine, number> = {
  assassin: 4,
  priest: 5,
  engineer: 6,
  warrior: 8,
  mage: 8,
  archer: 8,
};

type Actor = [side: Slot, hero: Slot];

/** Steps 1 to 9 of one round, on a board of its own. */
class Round {
  private step = 0;
  private readonly fuses: Pair<Slot[]> = [[], []];

  constructor(
    private readonly board: Board,
    private readonly gains: Pair<Gains>,
    private readonly figures: Figures,
    private readonly events: RoundEvent[] | null,
  ) {}

  /** Each of `sides` finishes a step before any of them begins the next. */
  run(sides: readonly Slot[]): void {
    this.step = 1;
    for (const side of sides) this.panelXp(side);
    this.step = 2;
    for (const side of sides) this.hammers(side);
    this.step = 3;
    for (const side of sides) this.panelEnergy(side);
    this.step = 4;
    this.assassins(this.ready(sides));
    this.step = 5;
    for (const actor of this.ready(sides)) this.bless(...actor);
    this.step = 6;
    this.engineers(this.ready(sides));
    this.step = 7;
    for (const side of sides) this.bombs(side);
    this.step = 8;
    for (const actor of this.ready(sides)) this.attack(...actor);
    this.step = 9;
    for (const side of sides) this.bombs(side);
  }

  private tell(side: Slot, deed: Deed): void {
    this.events?.push({ ...deed, step: this.step, side, after: copyBoard(this.board) });
  }

  private hero(side: Slot, hero: Slot): Hero {
    return this.board[side].heroes[hero];
  }

  private stat(hero: Hero, name: keyof Stats): number {
    return stat(this.figures, hero, name);
  }

  /** The heroes whose step this is, and who have the energy. */
  private ready(sides: readonly Slot[]): Actor[] {
    const actors: Actor[] = [];
    for (const side of sides) {
      for (const slot of SLOTS) {
        const hero = this.hero(side, slot);
        const isDue = ACTS_IN_STEP[hero.figurine] === this.step;
        if (isDue && hero.energy >= this.stat(hero, 'cost')) actors.push([side, slot]);
      }
    }
    return actors;
  }

  private panelXp(side: Slot): void {
    for (const hero of SLOTS) this.learn(side, hero, this.gains[side].xp[hero], 'panels');
  }

  private hammers(side: Slot): void {
    if (this.gains[side].bulwark > 0) this.build(side, null, this.gains[side].bulwark);
  }

  private panelEnergy(side: Slot): void {
    for (const hero of SLOTS) this.charge(side, hero, this.gains[side].energy[hero], 'panels');
  }

  private assassins(actors: Actor[]): void {
    for (const actor of actors) this.spend(...actor);
    for (const actor of actors) this.strike(...actor);
    for (const actor of actors) this.finish(...actor);
  }

  private engineers(actors: Actor[]): void {
    for (const actor of actors) {
      this.spend(...actor);
      this.shoot(...actor);
    }
    for (const actor of actors) {
      this.build(...actor, ENGINEER_BUILDS);
      this.finish(...actor);
    }
  }

  private bombs(side: Slot): void {
    if (this.fuses[side].length === 0) return;
    for (const hero of this.fuses[side].splice(0))
      this.hit(side, hero, 'bomb', 'crown', BOMB_DAMAGE);
  }

  private strike(side: Slot, slot: Slot): void {
    const hero = this.hero(side, slot);
    const enemy = this.board[other(side)];
    this.hit(side, slot, 'dagger', 'crown', this.stat(hero, 'crown'));
    if (enemy.bulwark > 0) this.hit(side, slot, 'dagger', 'bulwark', this.stat(hero, 'bulwark'));
    const [left, right] = enemy.heroes;
    const victim =
      right.energy * this.stat(left, 'cost') > left.energy * this.stat(right, 'cost') ? 1 : 0;
    const amount = Math.min(enemy.heroes[victim].energy, this.stat(hero, 'extra'));
    enemy.heroes[victim].energy -= amount;
    if (amount > 0) this.tell(side, { type: 'drain', hero: slot, victim, amount });
  }

  private bless(side: Slot, hero: Slot): void {
    const priest = this.hero(side, hero);
    this.spend(side, hero);
    const amount = Math.min(this.stat(priest, 'crown'), MAX_CROWN - this.board[side].crown);
    this.board[side].crown += amount;
    this.tell(side, { type: 'heal', hero, amount });
    this.charge(side, other(hero), this.stat(priest, 'extra'), 'priest');
    this.finish(side, hero);
  }

  private attack(side: Slot, slot: Slot): void {
    const hero = this.hero(side, slot);
    this.spend(side, slot);
    this.shoot(side, slot);
    if (hero.figurine === 'mage') this.hit(side, slot, 'comet', 'crown', this.stat(hero, 'extra'));
    this.finish(side, slot);
  }

  private shoot(side: Slot, slot: Slot): void {
    const hero = this.hero(side, slot);
    const shooter = hero.figurine as Shooter;
    const target = this.board[other(side)].bulwark >= BLOCKED_BY[shooter] ? 'bulwark' : 'crown';
    this.hit(side, slot, MISSILES[shooter], target, this.stat(hero, target));
  }

  private hit(
    side: Slot,
    hero: Slot,
    missile: Missile,
    target: 'crown' | 'bulwark',
    damage: number,
  ): void {
    const enemy = this.board[other(side)];
    const amount = Math.min(damage, enemy[target]);
    enemy[target] -= amount;
    this.tell(side, { type: 'hit', hero, missile, target, amount });
  }

  private build(side: Slot, hero: Slot | null, height: number): void {
    const amount = Math.min(height, MAX_BULWARK - this.board[side].bulwark);
    this.board[side].bulwark += amount;
    this.tell(side, { type: 'build', hero, amount });
  }

  private charge(side: Slot, hero: Slot, amount: number, from: 'panels' | 'priest'): void {
    if (amount === 0) return;
    this.hero(side, hero).energy += amount;
    this.tell(side, { type: 'energy', hero, amount, from });
  }

  private spend(side: Slot, hero: Slot): void {
    this.hero(side, hero).energy = 0;
    this.tell(side, { type: 'act', hero });
  }

  private finish(side: Slot, hero: Slot): void {
    this.learn(side, hero, XP_PER_ACTION, 'action');
  }

  private learn(side: Slot, slot: Slot, amount: number, from: 'panels' | 'action'): void {
    if (amount === 0) return;
    const hero = this.hero(side, slot);
    hero.xp += amount;
    this.tell(side, { type: 'xp', hero: slot, amount, from });
    if (hero.xp < XP_PER_RANK) return;
    hero.xp -= XP_PER_RANK;
    const rank = RANKS[RANKS.indexOf(hero.rank) + 1];
    if (rank) {
      hero.rank = rank;
      this.tell(side, { type: 'rank', hero: slot, rank });
    } else {
      this.fuses[side].push(slot);
      this.tell(side, { type: 'fuse', hero: slot });
    }
  }
}

/** The board after a round. Given a list, it adds to it all that happened on the way. */
export function resolve(
  before: Board,
  gains: Pair<Gains>,
  { order, figures }: Variant,
  events: RoundEvent[] | null = null,
): Board {
  const board = copyBoard(before);
  const round = new Round(board, gains, figures, events);
  if (order === 'fair') round.run(SLOTS);
  else for (const side of SLOTS) round.run([side]);
  return board;
}
