// A frame is a run of bits that holds, in this order:
//   the tick, in whole bytes
//   how the counts, and the player's own numbers if the view has them, have changed
//   the bites that are new to the feed
//   for each figure of the previous view whether it has moved, and if so a direction or GONE
//   the figures that are new, or changed by more than a step
//   a check value over these bytes and the board that they should give
import { mixHash, type Codec } from '../../engine';
import { ARENA, DIRECTIONS, MAX_WAITING_STEPS, ROLES } from './arena';
import { Reader, Writer, damaged } from './bits';
import type { ArenaView, Bite, Figure, Self, View } from './state';

const GONE = 8;
const STILL = 9;
const MOVE_BITS = 4;
const FIGURE_BITS = 12;
const NO_SCENT = 8;
const MAX_SEAT = 0xffff;
/** The code for a move by x and y, at `(y + 1) * 3 + x + 1`. */
const MOVES = [5, 6, 7, 4, STILL, 0, 3, 2, 1];

export const codec: Codec<View> = {
  encode(view, previous) {
    if (view.phase === 'results' || previous.phase !== view.phase) return null;
    if (view.endsAt !== previous.endsAt || !view.self !== !previous.self) return null;
    if (view.tick === previous.tick && isSame(view, previous)) return new Uint8Array();
    const writer = new Writer();
    writer.number(view.tick);
    writer.change(view.survivors, previous.survivors);
    writer.change(view.zombies, previous.zombies);
    if (view.self) writeSelf(writer, view.self, previous.self!);
    writeFeed(writer, view.feed, previous.feed);
    writeFigures(writer, view.figures, previous.figures);
    return writer.seal(hashOfBoard(view.figures));
  },

  decode(bytes, previous) {
    if (previous.phase === 'results') return damaged();
    const reader = new Reader(bytes);
    const view: ArenaView = {
      phase: previous.phase,
      endsAt: previous.endsAt,
      tick: reader.number(),
      survivors: reader.change(previous.survivors),
      zombies: reader.change(previous.zombies),
      self: previous.self && readSelf(reader, previous.self),
      feed: readFeed(reader, previous.feed),
      figures: readFigures(reader, previous.figures),
    };
    reader.unseal(hashOfBoard(view.figures));
    return view;
  },
};

/** Slow, but only asked between two ticks, when a view is rarely sent. */
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function writeSelf(writer: Writer, self: Self, old: Self): void {
  writer.change(self.input, old.input);
  writer.change(self.waiting, old.waiting);
  writer.change(self.readyAt, old.readyAt);
  writer.change(self.infections, old.infections);
  writer.change(self.scent ?? NO_SCENT, old.scent ?? NO_SCENT);
}

function readSelf(reader: Reader, old: Self): Self {
  const input = reader.change(old.input);
  const waiting = reader.change(old.waiting, MAX_WAITING_STEPS);
  const readyAt = reader.change(old.readyAt);
  const infections = reader.change(old.infections);
  const scent = reader.change(old.scent ?? NO_SCENT, NO_SCENT);
  return { input, waiting, readyAt, infections, scent: scent === NO_SCENT ? null : scent };
}

/** The feed drops its oldest bites and gains new ones, so the rest need not be sent again. */
function writeFeed(writer: Writer, feed: Bite[], previous: Bite[]): void {
  if (!writer.flag(feed !== previous)) return;
  let dropped = 0;
  while (previous.slice(dropped).some((bite, at) => bite !== feed[at])) dropped++;
  writer.change(dropped, 1);
  writer.list(feed.slice(previous.length - dropped), ({ by, victim, tick }) => {
    writer.number(by);
    writer.number(victim);
    writer.number(tick);
  });
}

function readFeed(reader: Reader, previous: Bite[]): Bite[] {
  if (!reader.flag()) return previous;
  const kept = previous.slice(reader.change(1));
  const added = reader.list(() => ({
    by: reader.number(MAX_SEAT),
    victim: reader.number(MAX_SEAT),
    tick: reader.number(),
  }));
  return [...kept, ...added];
}

function moveOf(figure: Figure, old: Figure): number {
  if (figure === old) return STILL;
  const x = figure.x - old.x;
  const y = figure.y - old.y;
  if (figure.role !== old.role || Math.abs(x) > 1 || Math.abs(y) > 1) return GONE;
  return MOVES[(y + 1) * 3 + x + 1]!;
}

/** Both lists are in the order of their seats, so one pass pairs them. */
function writeFigures(writer: Writer, figures: Figure[], previous: Figure[]): void {
  const added: Figure[] = [];
  let next = 0;
  for (const old of previous) {
    while (next < figures.length && figures[next]!.seat < old.seat) added.push(figures[next++]!);
    const isListed = next < figures.length && figures[next]!.seat === old.seat;
    const move = isListed ? moveOf(figures[next]!, old) : GONE;
    if (move !== GONE) next++;
    if (writer.flag(move !== STILL)) writer.bits(move, MOVE_BITS);
  }
  while (next < figures.length) added.push(figures[next++]!);
  writer.list(added, (figure) => {
    writer.number(figure.seat);
    writer.bits(pack(figure), FIGURE_BITS);
  });
}

function readFigures(reader: Reader, previous: Figure[]): Figure[] {
  const kept: Figure[] = [];
  for (const old of previous) {
    const move = reader.flag() ? reader.bits(MOVE_BITS) : null;
    if (move !== GONE) kept.push(move === null ? old : moved(old, move));
  }
  const added = reader.list(() => unpack(reader.number(MAX_SEAT), reader.bits(FIGURE_BITS)));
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
