import type { SeatId } from '../../../engine';
import { reducedMotion } from '../../../ui';
import { DIRECTIONS, SIGHT, stepsBetween, type Cell } from '../arena';
import { goalKindOf } from '../night';
import { POINTS_PER_GOAL, POINTS_PER_INFECTION } from '../standings';
import type { ArenaView, Figure } from '../state';
import { dangerIn, ownFigure } from './danger';
import { glowOf } from './effects';
import { GOAL_COLOURS } from './night-scene';
import { ARROW, GOAL_ART, figureArt } from './sprites';
import { CELL, drawArt, fading, write, type Pen } from './stamps';

const SIDE = (2 * SIGHT + 1) * CELL;
const MIDDLE = SIDE / 2;
const JOLT_MS = 400;
const POINTS_MS = 900;
const FOES = { survivor: figureArt('survivor'), zombie: figureArt('zombie') };
/** From the middle. The two differ, so that neither pointer hides the other. */
const FOE_POINTER_REACH = MIDDLE - 3.2 * CELL;
const GOAL_POINTER_REACH = MIDDLE - 1.6 * CELL;

const earnedIn = ({ self }: ArenaView): number =>
  self ? self.infections * POINTS_PER_INFECTION + self.goals * POINTS_PER_GOAL : 0;

/** What only the player sees: the dark at the edge of sight, danger, pointers and their points. */
export class Senses {
  private bittenAt = -Infinity;
  private scored = { points: 0, at: -Infinity };
  private readonly dark = glowOf('#07071a', true);
  private readonly alarm = glowOf('#e8343f', true);

  show(view: ArenaView, before: ArenaView, me: SeatId | null, time: number): void {
    if (ownFigure(before, me)?.role === 'survivor' && ownFigure(view, me)?.role !== 'survivor')
      this.bittenAt = time;
    const points = earnedIn(view) - earnedIn(before);
    if (points > 0) this.scored = { points, at: time };
  }

  /** How far the picture shakes, in art pixels. */
  jolt(time: number): number {
    return 4 * fading(time - this.bittenAt, JOLT_MS) + 1.5 * fading(time - this.scored.at, JOLT_MS);
  }

  /** `own` is the player's figure where it is drawn, which is the middle of the picture. */
  draw(pen: Pen, view: ArenaView, own: Figure, time: number): void {
    const isCalm = reducedMotion.peek();
    const pulse = isCalm ? 0.5 : 0.5 + 0.5 * Math.sin(time / 130);
    pen.globalAlpha = 0.6;
    pen.drawImage(this.dark, 0, 0, SIDE, SIDE);
    pen.globalAlpha = Math.max(
      dangerIn(view, own.seat) * (0.45 + 0.2 * pulse),
      fading(time - this.bittenAt, 3 * JOLT_MS),
    );
    if (pen.globalAlpha > 0) pen.drawImage(this.alarm, 0, 0, SIDE, SIDE);
    pen.globalAlpha = 1;

    const fresh = fading(time - this.scored.at, POINTS_MS);
    const top = MIDDLE - 28 + (isCalm ? 0 : fresh * 10);
    if (fresh > 0) write(pen, `+${this.scored.points}`, MIDDLE, top, 10, '#b6f24a');

    const scent = view.self?.scent ?? null;
    const foe = FOES[own.role === 'survivor' ? 'zombie' : 'survivor'];
    if (scent !== null)
      drawPointer(pen, DIRECTIONS[scent]!, FOE_POINTER_REACH, foe, '#ffffff', pulse);
    const kind = goalKindOf(own.role);
    const goal = view.night?.[kind];
    if (!goal || view.tick < goal.opensAt || stepsBetween(own, goal) <= SIGHT) return;
    const way = { x: goal.x - own.x, y: goal.y - own.y };
    drawPointer(pen, way, GOAL_POINTER_REACH, GOAL_ART[kind], GOAL_COLOURS[kind], pulse);
  }
}

function drawPointer(
  pen: Pen,
  way: Cell,
  reach: number,
  art: string,
  colour: string,
  pulse: number,
): void {
  const angle = Math.atan2(way.y, way.x);
  pen.save();
  pen.translate(MIDDLE + Math.cos(angle) * reach, MIDDLE + Math.sin(angle) * reach);
  pen.fillStyle = '#0f0f23';
  pen.beginPath();
  pen.arc(0, 0, 7, 0, 2 * Math.PI);
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineWidth = 1;
  pen.stroke();
  drawArt(pen, art, 0, 0, 10);
  pen.rotate(angle);
  drawArt(pen, ARROW, 11 + pulse * 2, 0, 9);
  pen.restore();
}
