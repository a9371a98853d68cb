import type { SeatId } from '../../../engine';
import { reducedMotion } from '../../../ui';
import { ARENA, SIGHT, TICK_MS, paceOf, type Cell, type Role } from '../arena';
import { Glide } from '../glide';
import { POINTS_PER_INFECTION } from '../standings';
import type { ArenaView } from '../state';
import { dangerIn } from './danger';
import { Effects, glowOf } from './effects';
import { Ground } from './ground';
import { ARROW } from './sprites';
import { CELL, figureStamp, stampOf, type Pen } from './stamps';

/** Others arrive a little early: the pause hides jitter, and a zombie is never nearer than it looks. */
const GLIDE_SHARE = 0.8;
const FADE_IN_MS = 150;
const JOLT_MS = 400;
const POINTS_MS = 900;

interface Actor {
  seat: SeatId;
  role: Role;
  glide: Glide;
  seenAt: number;
}

/** The side of the picture in art pixels. A spectator sees the whole arena and its fence. */
export const sideFor = (me: SeatId | null): number =>
  (me === null ? ARENA + 1.5 : 2 * SIGHT + 1) * CELL;

/** Turns ten views a second into a picture for every frame. Times are the display's. */
export class Scene {
  private actors = new Map<SeatId, Actor>();
  private bittenAt = -Infinity;
  private scoredAt = -Infinity;
  private readonly ground = new Ground();
  private readonly effects = new Effects();
  private readonly arrow = stampOf(ARROW);
  private readonly night = glowOf('#07071a', true);
  private readonly alarm = glowOf('#e8343f', true);
  private readonly slime = glowOf('#52d053');

  constructor(
    private view: ArenaView,
    private readonly me: SeatId | null,
    private readonly labelOf: (seat: SeatId) => string | null,
  ) {
    this.show(view, -Infinity);
  }

  show(view: ArenaView, time: number): void {
    const actors = new Map<SeatId, Actor>();
    for (const figure of view.figures) {
      const { seat, role } = figure;
      const actor = this.actors.get(seat) ?? {
        seat,
        role,
        glide: new Glide(figure),
        seenAt: time,
      };
      if (actor.role === 'survivor' && role !== 'survivor') {
        this.ground.stain(figure);
        this.effects.burst(figure, time);
        if (seat === this.me) this.bittenAt = time;
      }
      actor.role = role;
      if (seat !== this.me)
        actor.glide.aim(figure, time, paceOf(role, view.zombies) * TICK_MS * GLIDE_SHARE);
      actors.set(seat, actor);
    }
    if (view.self && view.self.infections > (this.view.self?.infections ?? Infinity))
      this.scoredAt = time;
    this.actors = actors;
    this.view = view;
  }

  /** The player's own figure follows the prediction, not the view. */
  placeOwn(cell: Cell, time: number, stepMs: number): void {
    this.own?.glide.aim(cell, time, stepMs);
  }

  draw(pen: Pen, time: number): void {
    const side = sideFor(this.me);
    const scale = pen.canvas.width / side;
    const isCalm = reducedMotion.peek();
    const centre = this.own?.glide.at(time) ?? { x: (ARENA - 1) / 2, y: (ARENA - 1) / 2 };
    const jolt = isCalm
      ? 0
      : 4 * fading(time - this.bittenAt, JOLT_MS) + 1.5 * fading(time - this.scoredAt, JOLT_MS);
    const offset = (at: number, shake: number): number =>
      Math.round((side / 2 - (at + 0.5) * CELL + shake * jolt) * scale);

    pen.imageSmoothingEnabled = false;
    pen.setTransform(
      scale,
      0,
      0,
      scale,
      offset(centre.x, Math.sin(time / 11)),
      offset(centre.y, Math.cos(time / 17)),
    );
    this.ground.draw(pen);
    this.effects.drawLanterns(pen, isCalm ? 0 : time);
    const placed = Array.from(this.actors.values(), (actor) => ({
      actor,
      at: actor.glide.at(time),
    }));
    const depth = ({ actor, at }: (typeof placed)[number]): number =>
      at.y + (actor === this.own ? 0.5 : 0);
    placed.sort((a, b) => depth(a) - depth(b));
    for (const { actor, at } of placed) this.drawActor(pen, actor, at, time, isCalm);
    if (!isCalm) this.effects.drawAir(pen, time);
    this.drawNames(pen, time);

    pen.setTransform(scale, 0, 0, scale, 0, 0);
    if (this.own) this.drawSenses(pen, side, time, isCalm);
  }

  /** In a crowd, a name that would cover another is left out. */
  private drawNames(pen: CanvasRenderingContext2D, time: number): void {
    const size = this.own ? 5 : 9;
    const drawn: { x: number; y: number; reach: number }[] = [];
    for (const actor of this.actors.values()) {
      const label = actor === this.own ? null : this.labelOf(actor.seat);
      if (!label) continue;
      const at = actor.glide.at(time);
      const [x, y, reach] = [(at.x + 0.5) * CELL, at.y * CELL - 3, label.length * size * 0.35];
      const covers = drawn.some(
        (other) => Math.abs(other.y - y) < size && Math.abs(other.x - x) < other.reach + reach,
      );
      if (covers) continue;
      drawn.push({ x, y, reach });
      write(pen, label, x, y, size, '#ffffff');
    }
  }

  private get own(): Actor | undefined {
    return this.me === null ? undefined : this.actors.get(this.me);
  }

  private drawActor(pen: Pen, actor: Actor, at: Cell, time: number, isCalm: boolean): void {
    const { seat, role, glide } = actor;
    const [x, y] = [at.x * CELL, at.y * CELL];
    const progress = glide.progress(time);
    const beat = isCalm ? 0 : Math.floor(time / (role === 'turning' ? 120 : 450) + seat / 3) % 2;
    const isWalking = progress < 1 && role !== 'turning';
    const frame = isWalking
      ? progress < 0.5
        ? 1
        : 2
      : role === 'survivor'
        ? 0
        : role === 'zombie'
          ? beat * 2
          : beat;
    const hop =
      isWalking && !isCalm ? Math.sin(progress * Math.PI) * (role === 'zombie' ? 1 : 2) : 0;

    const opacity = 1 - fading(time - actor.seenAt, FADE_IN_MS);
    if (role === 'zombie') {
      // The fast zombies of a small horde glow most, which also lets a spectator find them.
      const isFast = paceOf(role, this.view.zombies) < paceOf('survivor', 0);
      pen.globalAlpha = opacity * (isFast ? 1 : 0.45);
      pen.drawImage(this.slime, x - CELL / 2, y - CELL / 2, 2 * CELL, 2 * CELL);
    }
    pen.globalAlpha = opacity;
    pen.fillStyle = '#00000055';
    pen.fillRect(x + 2, y + 10, 8, 2);
    const isOwn = actor === this.own;
    pen.drawImage(
      figureStamp({ role, frame, seat, facesLeft: glide.facesLeft, isOwn }),
      x - 1,
      y - 2 - hop,
    );
    pen.globalAlpha = 1;
  }

  /** What only the player sees: the dark at the edge of sight, danger, the scent and their points. */
  private drawSenses(pen: Pen, side: number, time: number, isCalm: boolean): void {
    const middle = side / 2;
    const pulse = isCalm ? 0.5 : 0.5 + 0.5 * Math.sin(time / 130);
    pen.globalAlpha = 0.6;
    pen.drawImage(this.night, 0, 0, side, side);
    pen.globalAlpha = Math.max(
      dangerIn(this.view, this.me) * (0.45 + 0.2 * pulse),
      fading(time - this.bittenAt, 3 * JOLT_MS),
    );
    if (pen.globalAlpha > 0) pen.drawImage(this.alarm, 0, 0, side, side);
    pen.globalAlpha = 1;

    const points = fading(time - this.scoredAt, POINTS_MS);
    if (points > 0)
      write(
        pen,
        `+${POINTS_PER_INFECTION}`,
        middle,
        middle - 22 + (isCalm ? 0 : points * 10),
        10,
        '#b6f24a',
      );

    const scent = this.view.self?.scent ?? null;
    if (scent === null) return;
    const angle = (scent * Math.PI) / 4;
    const foe = this.own!.role === 'survivor' ? 'zombie' : 'survivor';
    const reach = middle - 2.2 * CELL;
    pen.translate(middle + Math.cos(angle) * reach, middle + Math.sin(angle) * reach);
    pen.fillStyle = '#0f0f23';
    pen.beginPath();
    pen.arc(0, 0, 7, 0, 2 * Math.PI);
    pen.fill();
    pen.strokeStyle = '#ffffff';
    pen.lineWidth = 1;
    pen.stroke();
    pen.drawImage(
      figureStamp({ role: foe, frame: 0, seat: 0, facesLeft: false, isOwn: false }),
      -5,
      -5,
      10,
      10,
    );
    pen.rotate(angle);
    pen.drawImage(this.arrow, 7 + pulse * 2, -5, 10, 10);
  }
}

/** Falls from 1 to 0 over the span. */
const fading = (ageMs: number, spanMs: number): number =>
  Math.min(1, Math.max(0, 1 - ageMs / spanMs));

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  pen.font = `700 ${size}px 'Parlor Digits', 'Pixelify Sans', sans-serif`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 3;
  pen.strokeStyle = '#0b0b12';
  pen.fillStyle = colour;
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
