import type { SeatId } from '../../../engine';
import { reducedMotion } from '../../../ui';
import { ARENA_SIDE, SIGHT, stepsBetween, type Cell } from '../arena';
import { ARENAS } from '../arenas';
import { Glide } from '../glide';
import { SURVIVOR_PACE, TICK_MS, paceOf } from '../pace';
import type { ArenaView, Figure } from '../state';
import { Effects, glowOf } from './effects';
import { Ground } from './ground';
import { drawNight, showNight } from './night-scene';
import { Senses } from './senses';
import { MARKER, PICKUP_ART, STARS } from './sprites';
import { CELL, drawArt, drawFigure, fading, write, type Pen } from './stamps';

/** Others arrive a little early: the pause hides jitter, and a zombie is never nearer than it looks. */
const GLIDE_SHARE = 0.8;
const FADE_IN_MS = 150;
/** A dash or a lunge takes this long on screen, and its trail a little longer. */
const BURST_MS = 140;
const TRAIL_MS = 380;

export interface Wearer {
  label: string;
  face: string;
}

interface Actor {
  figure: Figure;
  wearer: Wearer | null;
  glide: Glide;
  seenAt: number;
  trail: { from: Cell; at: number } | null;
}

/** The side of the picture in art pixels. A spectator sees the whole arena and its fence. */
export const sideFor = (me: SeatId | null): number =>
  (me === null ? ARENA_SIDE + 1.5 : 2 * SIGHT + 1) * CELL;

/** Turns ten views a second into a picture for every frame. Times are the display's. */
export class Scene {
  private actors = new Map<SeatId, Actor>();
  private readonly ground: Ground;
  private readonly effects = new Effects();
  private readonly senses = new Senses();
  private readonly slime = glowOf('#52d053');
  private readonly rage = glowOf('#ff3a4a');

  constructor(
    private view: ArenaView,
    private readonly me: SeatId | null,
    private readonly wearerOf: (seat: SeatId) => Wearer | null,
  ) {
    this.ground = new Ground(view.arena);
    this.show(view, -Infinity);
  }

  show(view: ArenaView, time: number): void {
    const actors = new Map<SeatId, Actor>();
    for (const figure of view.figures) {
      const { seat } = figure;
      const actor = this.actors.get(seat) ?? {
        figure,
        wearer: this.wearerOf(seat),
        glide: new Glide(figure),
        seenAt: time,
        trail: null,
      };
      if (actor.figure.role === 'survivor' && figure.role !== 'survivor') {
        this.ground.stain(figure);
        this.effects.splash(figure, time);
      }
      actor.figure = figure;
      const stepMs = paceOf(ARENAS[view.arena], view.hordePace, figure) * TICK_MS;
      if (seat !== this.me) this.aim(actor, figure, time, stepMs * GLIDE_SHARE);
      actors.set(seat, actor);
    }
    showNight(this.effects, view, this.view, time);
    this.senses.show(view, this.view, this.me, time);
    this.actors = actors;
    this.view = view;
  }

  /** The player's own figure follows the prediction, not the view. */
  placeOwn(cell: Cell, time: number, stepMs: number): void {
    if (this.own) this.aim(this.own, cell, time, stepMs);
  }

  private aim(actor: Actor, to: Cell, time: number, stepMs: number): void {
    const isBurst = this.view.night && stepsBetween(actor.glide.to, to) > 1;
    actor.glide.aim(to, time, isBurst ? BURST_MS : stepMs);
    if (isBurst) actor.trail = { from: actor.glide.at(time), at: time };
  }

  draw(pen: Pen, time: number): void {
    const side = sideFor(this.me);
    const scale = pen.canvas.width / side;
    const isCalm = reducedMotion.peek();
    const centre = this.own?.glide.at(time) ?? { x: (ARENA_SIDE - 1) / 2, y: (ARENA_SIDE - 1) / 2 };
    const jolt = isCalm ? 0 : this.senses.jolt(time);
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
    this.effects.drawCandles(pen, this.ground.pumpkins, isCalm ? 0 : time);
    drawNight(pen, this.view, isCalm ? 0 : time);
    const placed = Array.from(this.actors.values(), (actor) => ({
      actor,
      at: actor.glide.at(time),
    }));
    const depth = ({ actor, at }: (typeof placed)[number]): number =>
      at.y + (actor === this.own ? ARENA_SIDE : 0);
    placed.sort((a, b) => depth(a) - depth(b));
    for (const { actor, at } of placed) this.drawActor(pen, actor, at, time, isCalm);
    if (!isCalm) this.effects.drawAir(pen, time);
    this.drawNames(pen, time);

    pen.setTransform(scale, 0, 0, scale, 0, 0);
    if (this.own) this.senses.draw(pen, this.view, { ...this.own.figure, ...centre }, time);
  }

  /** In a crowd, a name that would cover another is left out. */
  private drawNames(pen: CanvasRenderingContext2D, time: number): void {
    const size = this.own ? 5 : 9;
    const drawn: { x: number; y: number; reach: number }[] = [];
    for (const actor of this.actors.values()) {
      const label = actor === this.own ? null : actor.wearer?.label;
      if (!label) continue;
      const at = actor.glide.at(time);
      const [x, y, reach] = [(at.x + 0.5) * CELL, at.y * CELL - 5, label.length * size * 0.35];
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
    const { figure, glide, trail } = actor;
    const { seat, role, effect } = figure;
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
    const isOwn = actor === this.own;
    const face = actor.wearer?.face ?? null;
    const pose = { role, frame, seat, face, facesLeft: glide.facesLeft };
    this.drawGlow(pen, figure, x, y, opacity);
    const trailing = trail && !isCalm ? fading(time - trail.at, TRAIL_MS) : 0;
    for (const share of trailing > 0 ? [0, 0.33, 0.66] : []) {
      const { from } = trail!;
      pen.globalAlpha = trailing * (0.25 + share / 2);
      drawFigure(
        pen,
        pose,
        x * share + from.x * CELL * (1 - share),
        y * share + from.y * CELL * (1 - share),
      );
    }
    pen.globalAlpha = opacity;
    pen.fillStyle = '#00000055';
    pen.fillRect(x + 2, y + 10, 8, 2);
    if (isOwn) drawRing(pen, x + CELL / 2, y + CELL - 1);
    drawFigure(pen, pose, x, y - hop);
    if (ARENAS[this.view.arena].at(Math.round(at.x), Math.round(at.y)) === 'water') {
      pen.fillStyle = '#3672a3';
      pen.fillRect(x, y + 9, CELL, 3);
    }
    if (effect === 'dazed') drawArt(pen, STARS, x + CELL / 2 + beat, y + 1);
    else if (effect) drawArt(pen, PICKUP_ART[effect], x + CELL, y + 7 - hop, 7);
    if (isOwn) drawArt(pen, MARKER, x + CELL / 2, y - 8 - hop - beat, 7);
    pen.globalAlpha = 1;
  }

  /** Zombies glow most when they are fast or the first of all, which lets a spectator find them. */
  private drawGlow(pen: Pen, figure: Figure, x: number, y: number, opacity: number): void {
    const { night, tick, hordePace, zombies } = this.view;
    if (figure.role === 'survivor' || (figure.role === 'turning' && zombies > 1)) return;
    const isRaging = night !== null && tick < night.frenzyUntil;
    pen.globalAlpha = opacity * (isRaging || zombies === 1 || hordePace < SURVIVOR_PACE ? 1 : 0.45);
    pen.drawImage(
      isRaging ? this.rage : this.slime,
      x - CELL / 2,
      y - CELL / 2,
      2 * CELL,
      2 * CELL,
    );
  }
}

function drawRing(pen: Pen, x: number, y: number): void {
  pen.strokeStyle = '#ffe94d';
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.ellipse(x, y, 8, 3.5, 0, 0, 2 * Math.PI);
  pen.stroke();
}
