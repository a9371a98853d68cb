// A frame is a run of bits that holds, in this order:
//   the tick, in whole bytes
//   how the end, the pace, the counts, and the player's own numbers if the view has them, have changed
//   how the goals and pickups have changed, if the view has them
//   the bites that are new to the feed
//   for each figure of the previous view whether it has moved, and if so a direction or GONE
//   the figures that are new, or changed by more than a step
//   how the people's tallies have changed, if the view has them
//   a check value over these bytes and the board that they should give
import { mixHash, type Codec } from '../../engine';
import { ARENA_SIDE, CELLS, DIRECTIONS, cellNumber, type Cell } from './arena';
import { Reader, Writer, damaged } from './bits';
import {
  MAX_WAITING_STEPS,
  EFFECTS,
  PICKUP_KINDS,
  ROLES,
  type ArenaView,
  type Bite,
  type Figure,
  type Goal,
  type Night,
  type Self,
  type Tally,
  type View,
} from './state';

const GONE = 8;
const STILL = 9;
const MOVE_BITS = 4;
const CELL_BITS = 10;
/** For a role, an effect or a kind of pickup. */
const KIND_BITS = 2;
const FIGURE_BITS = CELL_BITS + 2 * KIND_BITS;
const NO_SCENT = 8;
const MAX_SEAT = 0xffff;
/** The code for a move by x and y, at `(y + 1) * 3 + x + 1`. */
const MOVES = [5, 6, 7, 4, STILL, 0, 3, 2, 1];

export const codec: Codec<View> = {
  encode(view, previous) {
    if (view.phase === 'results' || previous.phase !== view.phase) return null;
    if (view.arena !== previous.arena || !view.night !== !previous.night) return null;
    if (!view.self !== !previous.self || seatsIn(view) !== seatsIn(previous)) return null;
    if (view.tick === previous.tick && isSame(view, previous)) return new Uint8Array();
    const writer = new Writer();
    writer.number(view.tick);
    writer.change(view.endsAt, previous.endsAt);
    writer.change(view.hordePace, previous.hordePace);
    writer.change(view.survivors, previous.survivors);
    writer.change(view.zombies, previous.zombies);
    if (view.self) writeSelf(writer, view.self, previous.self!);
    if (view.night) writeNight(writer, view.night, previous.night!);
    writeFeed(writer, view.feed, previous.feed);
    writeFigures(writer, view.figures, previous.figures);
    if (view.tallies) writeTallies(writer, view.tallies, previous.tallies!);
    return writer.seal(hashOfBoard(view.figures));
  },

  decode(bytes, previous) {
    if (previous.phase === 'results') return damaged();
    const reader = new Reader(bytes);
    const view: ArenaView = {
      phase: previous.phase,
      arena: previous.arena,
      tick: reader.number(),
      endsAt: reader.change(previous.endsAt),
      hordePace: reader.change(previous.hordePace),
      survivors: reader.change(previous.survivors),
      zombies: reader.change(previous.zombies),
      self: previous.self && readSelf(reader, previous.self),
      night: previous.night && readNight(reader, previous.night),
      feed: readFeed(reader, previous.feed),
      figures: readFigures(reader, previous.figures),
    };
    if (previous.tallies) view.tallies = readTallies(reader, previous.tallies);
    reader.unseal(hashOfBoard(view.figures));
    return view;
  },
};

/** Slow, but only asked for spectators, and between two ticks, when a view is rarely sent. */
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const seatsIn = ({ tallies }: ArenaView): string | undefined =>
  tallies?.map(({ seat }) => seat).join();

function writeSelf(writer: Writer, self: Self, old: Self): void {
  writer.change(self.input, old.input);
  writer.change(self.waiting, old.waiting);
  writer.change(self.readyAt, old.readyAt);
  writer.change(self.burstAt, old.burstAt);
  writer.change(self.infections, old.infections);
  writer.change(self.goals, old.goals);
  writer.change(self.scent ?? NO_SCENT, old.scent ?? NO_SCENT);
}

function readSelf(reader: Reader, old: Self): Self {
  const input = reader.change(old.input);
  const waiting = reader.change(old.waiting, MAX_WAITING_STEPS);
  const readyAt = reader.change(old.readyAt);
  const burstAt = reader.change(old.burstAt);
  const infections = reader.change(old.infections);
  const goals = reader.change(old.goals);
  const way = reader.change(old.scent ?? NO_SCENT, NO_SCENT);
  const scent = way === NO_SCENT ? null : way;
  return { input, waiting, readyAt, burstAt, infections, goals, scent };
}

function writeNight(writer: Writer, night: Night, old: Night): void {
  writeGoal(writer, night.lantern, old.lantern);
  writeGoal(writer, night.grave, old.grave);
  writer.change(night.frenzyUntil, old.frenzyUntil);
  if (!writer.flag(night.pickups !== old.pickups)) return;
  writer.list(night.pickups, (pickup) => {
    writer.bits(cellNumber(pickup), CELL_BITS);
    writer.bits(PICKUP_KINDS.indexOf(pickup.kind), KIND_BITS);
  });
}

const readNight = (reader: Reader, old: Night): Night => ({
  lantern: readGoal(reader, old.lantern),
  grave: readGoal(reader, old.grave),
  frenzyUntil: reader.change(old.frenzyUntil),
  pickups: reader.flag()
    ? reader.list(() => ({
        ...cellAt(reader.bits(CELL_BITS)),
        kind: PICKUP_KINDS[reader.bits(KIND_BITS)] ?? damaged(),
      }))
    : old.pickups,
});

function writeGoal(writer: Writer, goal: Goal, old: Goal): void {
  writer.change(cellNumber(goal), cellNumber(old));
  writer.change(goal.opensAt, old.opensAt);
  writer.change(goal.charge, old.charge);
}

const readGoal = (reader: Reader, old: Goal): Goal => ({
  ...cellAt(reader.change(cellNumber(old))),
  opensAt: reader.change(old.opensAt),
  charge: reader.change(old.charge),
});

const cellAt = (number: number): Cell => CELLS[number] ?? damaged();

/** Mostly the feed drops its oldest bites and gains new ones, and the rest need not be sent again. */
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

/** Null is 0, and every tick one more than itself. */
const biteNumber = ({ bittenAt }: Tally): number => (bittenAt ?? -1) + 1;

function writeTallies(writer: Writer, tallies: Tally[], previous: Tally[]): void {
  if (!writer.flag(!isSame(tallies, previous))) return;
  tallies.forEach((tally, at) => {
    writer.change(biteNumber(tally), biteNumber(previous[at]!));
    writer.change(tally.infections, previous[at]!.infections);
  });
}

function readTallies(reader: Reader, previous: Tally[]): Tally[] {
  if (!reader.flag()) return previous;
  return previous.map((old) => {
    const bite = reader.change(biteNumber(old));
    const infections = reader.change(old.infections);
    return { seat: old.seat, bittenAt: bite === 0 ? null : bite - 1, infections };
  });
}

function moveOf(figure: Figure, old: Figure): number {
  if (figure === old) return STILL;
  const x = figure.x - old.x;
  const y = figure.y - old.y;
  if (figure.role !== old.role || figure.effect !== old.effect) return GONE;
  if (Math.abs(x) > 1 || Math.abs(y) > 1) return GONE;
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
  return x < 0 || y < 0 || x >= ARENA_SIDE || y >= ARENA_SIDE
    ? damaged()
    : { seat: old.seat, x, y, role: old.role, effect: old.effect };
}

const roleNumber = (role: Figure['role']): number =>
  role === ROLES[0] ? 0 : role === ROLES[1] ? 1 : 2;

function pack(figure: Figure): number {
  const effect = figure.effect === null ? 0 : EFFECTS.indexOf(figure.effect) + 1;
  return (((effect << KIND_BITS) | roleNumber(figure.role)) << CELL_BITS) | cellNumber(figure);
}

const unpack = (seat: number, packed: number): Figure => ({
  seat,
  ...cellAt(packed % 2 ** CELL_BITS),
  role: ROLES[(packed >> CELL_BITS) % 2 ** KIND_BITS] ?? damaged(),
  effect: EFFECTS[(packed >> (CELL_BITS + KIND_BITS)) - 1] ?? null,
});

/** Lets a receiver notice a frame that was made for another board than the one it holds. */
function hashOfBoard(figures: Figure[]): number {
  let hash = figures.length;
  for (const figure of figures) hash = mixHash(hash, (figure.seat << FIGURE_BITS) | pack(figure));
  return hash;
}
