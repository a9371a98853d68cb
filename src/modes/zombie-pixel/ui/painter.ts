import type { SeatId } from '../../../engine';
import { reducedMotion } from '../../../ui';
import { ARENA_SIDE, SIGHT, stepsBetween, type Cell } from '../arena';
import { ARENAS } from '../arenas';
import { Glide } from '../glide';
import { SURVIVOR_PACE, TICK_MS, paceOf } from '../pace';
import type { ArenaView, Figure } from '../state';
import { Effects, glowOf } from './effects';
import { Ground } from './ground';
import { Names, type Name } from './names';
import { drawNight, showNight } from './night-scene';
import type { Wearer } from './people';
import { Senses } from './senses';
import { MARKER, PICKUP_ART, STARS } from './sprites';
import { CELL, drawArt, drawFigure, fading, type Pen } from './stamps';

/** Others arrive a little early: the pause hides jitter, and a zombie is never nearer than it looks. */
const GLIDE_SHARE = 0.8;
const FADE_IN_MS = 150;
/** A dash or a lunge takes this long on screen, and its trail a little longer. */
const BURST_MS = 140;
const TRAIL_MS = 380;

/** For spectators, up to this many people stand out as stars, and the bots step back. */
const MAX_STARS = 12;
const STAR_SIZE = 1.75;
const BOT_OPACITY = { survivor: 0.45, turning: 0.7, zombie: 0.7 };

interface Actor {
  figure: Figure;
  wearer: Wearer | null;
  glide: Glide;
  seenAt: number;
  trail: { from: Cell; at: number } | null;
}

interface Placed {
  actor: Actor;
  at: Cell;
}

/** The side of the picture in art pixels. A spectator sees the whole arena and its fence. */
export const sideFor = (me: SeatId | null): number =>
  (me === null ? ARENA_SIDE + 1.5 : 2 * SIGHT + 1) * CELL;

/** Turns ten views a second into a picture for every frame. Times are the display's. */
export class Painter {
  private actors = new Map<SeatId, Actor>();
  private readonly ground: Ground;
  private readonly effects = new Effects();
  private readonly senses = new Senses();
  private readonly names = new Names();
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
    const { own, hasStars } = this;
    const isStar = (actor: Actor): boolean => hasStars && actor.wearer !== null;
    const depth = ({ actor, at }: Placed): number =>
      at.y + (actor === own || isStar(actor) ? ARENA_SIDE : 0);
    for (const { actor, at } of placed.toSorted((a, b) => depth(a) - depth(b))) {
      if (isStar(actor)) this.drawStar(pen, actor, at, time, isCalm);
      else this.drawActor(pen, actor, at, time, isCalm);
    }
    if (!isCalm) this.effects.drawAir(pen, time);
    this.drawNames(pen, placed);

    pen.setTransform(scale, 0, 0, scale, 0, 0);
    if (this.own) this.senses.draw(pen, this.view, { ...this.own.figure, ...centre }, time);
  }

  private drawNames(pen: Pen, placed: Placed[]): void {
    const { hasStars, own } = this;
    const names: Name[] = [];
    // In the order of the seats, or two names would swap lines whenever their figures pass.
    for (const { actor, at } of placed) {
      if (actor.wearer && actor !== own)
        names.push({ wearer: actor.wearer, x: (at.x + 0.5) * CELL, y: at.y * CELL });
    }
    this.names.draw(pen, names, own ? 'player' : hasStars ? 'star' : 'spectator');
  }

  private get hasStars(): boolean {
    const people = this.view.tallies?.length ?? 0;
    return people > 0 && people <= MAX_STARS;
  }

  /** Larger than life, in a pool of light of their own colour. */
  private drawStar(pen: Pen, actor: Actor, at: Cell, time: number, isCalm: boolean): void {
    const [x, y] = [(at.x + 0.5) * CELL, (at.y + 1) * CELL];
    const colour = actor.wearer!.colour!;
    pen.fillStyle = `${colour}50`;
    pen.strokeStyle = colour;
    pen.lineWidth = 2;
    pen.beginPath();
    pen.arc(x, y - CELL, 1.45 * CELL + (isCalm ? 0 : Math.sin(time / 260)), 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    pen.save();
    pen.translate(x, y);
    pen.scale(STAR_SIZE, STAR_SIZE);
    pen.translate(-x, -y);
    this.drawActor(pen, actor, at, time, isCalm);
    pen.restore();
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

    const isExtra =
      this.hasStars && !actor.wearer && (role === 'survivor' || this.view.zombies > 1);
    const opacity =
      (isExtra ? BOT_OPACITY[role] : 1) * (1 - fading(time - actor.seenAt, FADE_IN_MS));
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
