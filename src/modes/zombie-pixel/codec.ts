// A frame holds, in this order:
//   tick, survivors and zombies; the player's own numbers, if the view has them
//   the whole feed, if it changed
//   half a byte for each figure of the previous view: a direction, STILL or GONE
//   the figures that are new, or changed by more than a step
//   a check value over these bytes and the board that they should give
import { mixHash, type Codec } from '../../engine';
import { ARENA, DIRECTIONS, MAX_WAITING_STEPS, ROLES } from './arena';
import { Reader, damaged, seal, writeNumber } from './bytes';
import type { ArenaView, Bite, Figure, Self, View } from './state';

const STILL = 8;
const GONE = 9;
const NO_SCENT = 8;
const MAX_SEAT = 0xffff;
/** The code for a move by x and y, at `(y + 1) * 3 + x + 1`. */
const MOVES = [5, 6, 7, 4, STILL, 0, 3, 2, 1];

export const codec: Codec<View> = {
  encode(view, previous) {
    if (view.phase === 'results' || previous.phase !== view.phase) return null;
    if (view.endsAt !== previous.endsAt || !view.self !== !previous.self) return null;
    const bytes: number[] = [];
    writeNumber(bytes, view.tick);
    writeNumber(bytes, view.survivors);
    writeNumber(bytes, view.zombies);
    if (view.self) writeSelf(bytes, view.self);
    writeFeed(bytes, view.feed, previous.feed);
    writeFigures(bytes, view.figures, previous.figures);
    if (view.tick === previous.tick && isSame(view, previous)) return new Uint8Array();
    return seal(bytes, hashOfBoard(view.figures));
  },

  decode(bytes, previous) {
    if (previous.phase === 'results') return damaged();
    const reader = new Reader(bytes);
    const view: ArenaView = {
      phase: previous.phase,
      endsAt: previous.endsAt,
      tick: reader.number(),
      survivors: reader.number(),
      zombies: reader.number(),
      self: previous.self && readSelf(reader),
      feed: reader.number(1) ? reader.list(() => readBite(reader)) : previous.feed,
      figures: readFigures(reader, previous.figures),
    };
    reader.unseal(hashOfBoard(view.figures));
    return view;
  },
};

/** Slow, but only asked between two ticks, when a view is rarely sent. */
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function writeSelf(bytes: number[], self: Self): void {
  writeNumber(bytes, self.input);
  writeNumber(bytes, self.waiting);
  writeNumber(bytes, self.readyAt);
  writeNumber(bytes, self.infections);
  writeNumber(bytes, self.scent ?? NO_SCENT);
}

function readSelf(reader: Reader): Self {
  const input = reader.number();
  const waiting = reader.number(MAX_WAITING_STEPS);
  const readyAt = reader.number();
  const infections = reader.number();
  const scent = reader.number(NO_SCENT);
  return { input, waiting, readyAt, infections, scent: scent === NO_SCENT ? null : scent };
}

function writeFeed(bytes: number[], feed: Bite[], previous: Bite[]): void {
  bytes.push(Number(feed !== previous));
  if (feed === previous) return;
  writeNumber(bytes, feed.length);
  for (const { by, victim, tick } of feed) {
    writeNumber(bytes, by);
    writeNumber(bytes, victim);
    writeNumber(bytes, tick);
  }
}

const readBite = (reader: Reader): Bite => ({
  by: reader.number(MAX_SEAT),
  victim: reader.number(MAX_SEAT),
  tick: reader.number(),
});

function moveOf(figure: Figure, old: Figure): number {
  if (figure === old) return STILL;
  const x = figure.x - old.x;
  const y = figure.y - old.y;
  if (figure.role !== old.role || Math.abs(x) > 1 || Math.abs(y) > 1) return GONE;
  return MOVES[(y + 1) * 3 + x + 1]!;
}

/** Both lists are in the order of their seats, so one pass pairs them. */
function writeFigures(bytes: number[], figures: Figure[], previous: Figure[]): void {
  const added: Figure[] = [];
  let next = 0;
  for (let index = 0; index < previous.length; index++) {
    const old = previous[index]!;
    while (next < figures.length && figures[next]!.seat < old.seat) added.push(figures[next++]!);
    const isListed = next < figures.length && figures[next]!.seat === old.seat;
    const move = isListed ? moveOf(figures[next]!, old) : GONE;
    if (move !== GONE) next++;
    if (index % 2 === 0) bytes.push(move);
    else bytes[bytes.length - 1]! |= move << 4;
  }
  while (next < figures.length) added.push(figures[next++]!);
  writeNumber(bytes, added.length);
  for (const figure of added) {
    writeNumber(bytes, figure.seat);
    writeNumber(bytes, pack(figure));
  }
}

function readFigures(reader: Reader, previous: Figure[]): Figure[] {
  const kept: Figure[] = [];
  let pair = 0;
  previous.forEach((old, index) => {
    if (index % 2 === 0) pair = reader.byte();
    const move = index % 2 === 0 ? pair & 0xf : pair >> 4;
    if (move !== GONE) kept.push(move === STILL ? old : moved(old, move));
  });
  const added = reader.list(() => unpack(reader.number(MAX_SEAT), reader.number()));
  if (added.length === 0) return kept;
  const figures = [...kept, ...added].sort((a, b) => a.seat - b.seat);
  return figures.some(({ seat }, at) => seat === figures[at + 1]?.seat) ? damaged() : figures;
}

function moved(old: Figure, direction: number): Figure {
  const way = DIRECTIONS[direction] ?? damaged();
  const x = old.x + way.x;
  const y = old.y + way.y;
  return x < 0 || y < 0 || x >= ARENA || y >= ARENA
    ? damaged()
    : { seat: old.seat, x, y, role: old.role };
}

const roleNumber = (role: Figure['role']): number =>
  role === ROLES[0] ? 0 : role === ROLES[1] ? 1 : 2;

const pack = ({ x, y, role }: Figure): number => (roleNumber(role) * ARENA + y) * ARENA + x;

const unpack = (seat: number, packed: number): Figure => ({
  seat,
  x: packed % ARENA,
  y: Math.floor(packed / ARENA) % ARENA,
  role: ROLES[Math.floor(packed / ARENA ** 2)] ?? damaged(),
});

/** Lets a receiver notice a frame that was made for another board than the one it holds. */
function hashOfBoard(figures: Figure[]): number {
  let hash = figures.length;
  for (const figure of figures) hash = mixHash(hash, (figure.seat << 12) | pack(figure));
  return hash;
}
