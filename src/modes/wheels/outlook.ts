// What an audience can work out from the board alone, so that it gives no secret away.
import { Random } from '../../engine';
import { isFromPanels } from './beats';
import { decayed, other, verdict, type Board, type Slot, type Variant } from './board';
import type { RoundEvent } from './events';
import { stat } from './figurines';
import { deedsWith, gainsFor } from './forecast';
import { HABITS, playHand, type Position } from './habits';
import {
  countOf,
  FACES_PER_WHEEL,
  gainsOf,
  MAX_SPINS,
  panelsAt,
  symbolOf,
  SYMBOLS,
  WHEELS,
  type Gains,
  type PanelSymbol,
} from './panels';
import { resolve } from './resolve';

/** The chance of at least `count` of a symbol, for a player who keeps every one of them. */
export function chanceOf(symbol: PanelSymbol, count: number): number {
  let byCount = [1];
  for (const wheel of WHEELS) {
    const hits = wheel.filter((panel) => symbolOf(panel) === symbol);
    const miss = (1 - hits.length / FACES_PER_WHEEL) ** MAX_SPINS;
    const next = [...byCount.map((chance) => chance * miss), 0, 0];
    byCount.forEach((chance, sum) => {
      for (const panel of hits) next[sum + countOf(panel)]! += (chance * (1 - miss)) / hits.length;
    });
    byCount = next;
  }
  return byCount.slice(count).reduce((sum, chance) => sum + chance, 0);
}

/** What it takes for a hero to act in this round, and what it would do to the board as it stands. */
export interface Stake {
  /** How many of its symbol. None, if it has the energy already. */
  needs: number;
  chance: number;
  deeds: RoundEvent[];
  topples: boolean;
}

export function stakeOf(position: Position, slot: Slot): Stake {
  const { board, side, variant } = position;
  const hero = board[side].heroes[slot];
  const lacks = Math.max(0, stat(variant.figures, hero, 'cost') - hero.energy);
  const needs = lacks && lacks + 2;
  const deeds = deedsWith(position, gainsFor(slot, lacks)).filter(
    (deed) => deed.hero === slot && !isFromPanels(deed),
  );
  const topples = deeds.some(({ after }) => after[other(side)].crown === 0);
  return { needs, chance: chanceOf(SYMBOLS[slot], needs), deeds, topples };
}

const TRIAL_GAMES = 400;
let usualGains: Gains[] | undefined;

/** The share of games that normal bots win for side 0 from the start of this round. A tie is half. */
export function firstSidesChance(start: Board, variant: Variant, roundsLeft: number): number {
  // The normal bot ignores the board, so the same hands serve every position.
  if (!usualGains) {
    const random = Random.from('hands');
    const draw = (): number[] =>
      playHand(HABITS.normal, { board: start, side: 0, variant }, random).faces!;
    usualGains = Array.from({ length: 500 }, () => gainsOf(panelsAt(draw())));
  }
  const random = Random.from('trials');
  let points = 0;
  for (let game = 0; game < TRIAL_GAMES; game++) {
    let board = start;
    let winner = null;
    for (let round = 1; winner === null; round++) {
      board = resolve(board, [random.pick(usualGains), random.pick(usualGains)], variant);
      winner = verdict(board, round >= roundsLeft);
      board = decayed(board);
    }
    points += winner === 'tie' ? 0.5 : other(winner);
  }
  return points / TRIAL_GAMES;
}
