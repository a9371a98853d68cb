// Draws the goals and pickups of Lantern Night.
import { stepsBetween } from '../arena';
import { FLARE_REACH, GOALS, GOAL_REACH, type GoalKind } from '../night';
import type { ArenaView, Goal, Night, Pickup } from '../state';
import type { Effects } from './effects';
import { GOAL_ART, PICKUP_ART } from './sprites';
import { CELL, drawArt, type Pen } from './stamps';

export const GOAL_COLOURS: Record<GoalKind, string> = { lantern: '#ffc857', grave: '#c77dff' };
const GOAL_KINDS = ['lantern', 'grave'] as const;
const GOAL_WAVE_CELLS = 9;

export const takenPickups = (night: Night, before: Night): Pickup[] =>
  before.pickups.filter((old) => night.pickups.every((pickup) => stepsBetween(pickup, old) > 0));

/** Starts a wave of light for each goal reached and each flare fired since the view before. */
export function showNight(
  effects: Effects,
  view: ArenaView,
  before: ArenaView,
  time: number,
): void {
  if (!view.night || !before.night) return;
  for (const kind of GOAL_KINDS) {
    if (view.night[kind].opensAt > before.night[kind].opensAt)
      effects.wave(before.night[kind], GOAL_WAVE_CELLS, GOAL_COLOURS[kind], time);
  }
  for (const pickup of takenPickups(view.night, before.night)) {
    const isFired = view.figures.some(
      (figure) => figure.role === 'survivor' && stepsBetween(figure, pickup) === 0,
    );
    effects.wave(pickup, pickup.kind === 'flare' && isFired ? FLARE_REACH : 0.5, '#ffffff', time);
  }
}

export function drawNight(pen: Pen, { night, tick }: ArenaView, time: number): void {
  if (!night) return;
  for (const kind of GOAL_KINDS) if (tick >= night[kind].opensAt) drawGoal(pen, kind, night[kind]);
  for (const { x, y, kind } of night.pickups) {
    const [middleX, middleY] = [(x + 0.5) * CELL, (y + 0.5) * CELL];
    pen.fillStyle = '#ffffff30';
    pen.beginPath();
    pen.arc(middleX, middleY, 7.5, 0, 2 * Math.PI);
    pen.fill();
    drawArt(pen, PICKUP_ART[kind], middleX, middleY + Math.sin(time / 220 + x));
  }
}

/** The cells to stand on, which fill from the bottom as the goal charges. */
function drawGoal(pen: Pen, kind: GoalKind, { x, y, charge }: Goal): void {
  const side = (2 * GOAL_REACH + 1) * CELL;
  const [left, top] = [(x - GOAL_REACH) * CELL, (y - GOAL_REACH) * CELL];
  const filled = (side * charge) / GOALS[kind].chargeTicks;
  pen.fillStyle = `${GOAL_COLOURS[kind]}28`;
  pen.fillRect(left, top, side, side);
  pen.fillStyle = `${GOAL_COLOURS[kind]}90`;
  pen.fillRect(left, top + side - filled, side, filled);
  pen.strokeStyle = GOAL_COLOURS[kind];
  pen.lineWidth = 1;
  pen.strokeRect(left + 0.5, top + 0.5, side - 1, side - 1);
  drawArt(pen, GOAL_ART[kind], left + side / 2, top + side / 2);
}
