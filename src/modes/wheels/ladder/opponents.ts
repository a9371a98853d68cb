import type { BotLevel } from '../../../engine';
import type { LineUp } from '../board';
import { HABITS, leadingSymbol, locksOn, type Habit } from '../habits';
import { givesXp, type Gains } from '../panels';
import { bestPlan, judge } from '../planner';

/** From the lowest rung up. Saved games name them, so an id never changes. */
export const OPPONENT_IDS = [
  'pip',
  'hazel',
  'granny',
  'stella',
  'foursquare',
  'vex',
  'moss',
  'aurelia',
] as const;
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** The player has side 0. */
export const OPPONENT_SIDE = 1;

export interface Opponent {
  /** How the duel's screens treat it: the game against an easy one is the lesson. */
  level: BotLevel;
  lineUp: LineUp;
  habit: Habit;
}

/** Plans like the hard bot, but with a liking or a dislike that bends its judgement. */
const biased =
  (bias: (gains: Gains) => number): Habit =>
  ({ board, side, variant }) => {
    const worthOf = judge(board, side, variant);
    return bestPlan((gains) => worthOf(gains) + bias(gains));
  };

export const OPPONENTS: Record<OpponentId, Opponent> = {
  pip: { level: 'easy', lineUp: ['warrior', 'mage'], habit: HABITS.easy },
  hazel: {
    level: 'normal',
    lineUp: ['assassin', 'engineer'],
    habit: () => (panels, spinsLeft) =>
      spinsLeft > 1 ? locksOn(leadingSymbol(panels), panels) : panels.map(() => true),
  },
  granny: {
    level: 'normal',
    lineUp: ['engineer', 'warrior'],
    habit:
      ({ board, side }) =>
      (panels) =>
        locksOn(board[side].bulwark === 0 ? 'H' : leadingSymbol(panels, ['S', 'D']), panels),
  },
  stella: {
    level: 'normal',
    lineUp: ['mage', 'archer'],
    habit: () => (panels) =>
      locksOn(leadingSymbol(panels, ['S', 'D']), panels).map(
        (locked, wheel) => locked || givesXp(panels[wheel]!),
      ),
  },
  foursquare: {
    level: 'normal',
    lineUp: ['warrior', 'priest'],
    habit: () => (panels) => locksOn('S', panels),
  },
  vex: {
    level: 'hard',
    lineUp: ['assassin', 'warrior'],
    habit: biased(({ bulwark }) => -100 * bulwark),
  },
  moss: {
    level: 'hard',
    lineUp: ['mage', 'priest'],
    habit: biased(({ bulwark }) => bulwark),
  },
  aurelia: { level: 'hard', lineUp: ['archer', 'assassin'], habit: HABITS.hard },
};

export const opponentAbove = (id: OpponentId): OpponentId | undefined =>
  OPPONENT_IDS[OPPONENT_IDS.indexOf(id) + 1];
