import type { SeatId } from '../../engine';
import { cellNumber, type Cell } from './arena';
import { dazeZombies, edit, halt, setEffect, type Crowd } from './crowd';
import { TURNING_TICKS, isStill } from './pace';
import type { Bite, Figure, Grab } from './state';

const GARLIC_REACH = 2;

/**
 * Bites every survivor who shares a cell with a zombie, has swapped cells with one, or stands where
 * one has lunged past. `crossed` gives the lunging zombie for the number of each such cell.
 */
export function infect(
  crowd: Crowd,
  before: Figure[],
  crossed: ReadonlyMap<number, SeatId>,
  tick: number,
): Bite[] {
  const { figures } = crowd;
  const hunters: number[] = [];
  figures.forEach((figure, index) => figure.role === 'zombie' && hunters.push(index));
  const haunted = new Set(hunters.map((hunter) => cellNumber(figures[hunter]!)));

  function toucherOf(index: number): SeatId | undefined {
    const [from, to] = [cellNumber(before[index]!), cellNumber(figures[index]!)];
    if (!haunted.has(to) && !haunted.has(from)) return crossed.get(to);
    const toucher = hunters.find((hunter) => {
      const at = cellNumber(figures[hunter]!);
      const hasSwapped = at === from && cellNumber(before[hunter]!) === to;
      return (at === to || hasSwapped) && !isStill(figures[hunter]!);
    });
    return toucher === undefined ? crossed.get(to) : figures[toucher]!.seat;
  }

  /** A screen that is ahead may have left this cell already, so the bite waits for as long. */
  function newGrab(index: number): Grab | null {
    const by = toucherOf(index);
    if (by === undefined) return null;
    const hunter = before.findIndex(({ seat }) => seat === by);
    return {
      by,
      from: cellNumber(before[hunter]!),
      followsAt: crowd.runners[hunter]!.readyAt,
      bitesAt: tick + crowd.runners[index]!.aheadTicks,
    };
  }

  const bites: Bite[] = [];
  figures.forEach((prey, index) => {
    if (prey.role !== 'survivor') return;
    const grab = crowd.runners[index]!.grab ?? newGrab(index);
    if (!grab) return;
    if (tick < grab.bitesAt) edit(crowd, index).grab = grab;
    else if (prey.effect === 'garlic') repel(crowd, index, tick);
    else bites.push(bite(crowd, index, grab.by, tick));
  });
  return bites;
}

/**
 * A step escapes, unless it goes through the zombie or that could have followed by now. A chaser
 * is shown a slow runner's next cell too late, and would otherwise never catch up.
 */
export function grabAfterStep(grab: Grab | null, to: Cell, tick: number): Grab | null {
  const isCaught = grab && (grab.from === cellNumber(to) || tick >= grab.followsAt);
  return isCaught ? { ...grab, bitesAt: tick } : null;
}

function repel(crowd: Crowd, index: number, tick: number): void {
  edit(crowd, index).grab = null;
  setEffect(crowd, index, null);
  dazeZombies(crowd, crowd.figures[index]!, GARLIC_REACH, tick);
}

function bite(crowd: Crowd, index: number, by: SeatId, tick: number): Bite {
  const { seat, x, y } = crowd.figures[index]!;
  crowd.figures[index] = { seat, x, y, role: 'turning', effect: null };
  halt(crowd, index, tick + TURNING_TICKS);
  Object.assign(edit(crowd, index), {
    bittenAt: tick,
    burstAt: 0,
    effectUntil: 0,
    grab: null,
  });
  const hunter = crowd.figures.findIndex((figure) => figure.seat === by);
  edit(crowd, hunter).infections++;
  return { by, victim: seat, tick };
}
