import { Random } from '../../../engine';
import { ARENA_SIDE, CELLS, SIGHT, type Arena, type Cell } from '../arena';
import { ARENAS, GRAVES, type ArenaId } from '../arenas';
import { GRAVE, PUMPKIN, TREE } from './sprites';
import { CELL, drawArt, newPen, type Pen } from './stamps';

/** Cells of woods around the fence: as far as anyone can see. */
const MARGIN = SIGHT + 1;
const SIDE = ARENA_SIDE * CELL;
const PROPS = [GRAVE, GRAVE, TREE, GRAVE, PUMPKIN];
const FLOWERS = ['#7b6fc4', '#b9a86a', '#6f9fc4'];

/** The two colours of the chequer, and that of the tufts on it. */
const GRASS: Record<ArenaId, [string, string, string]> = {
  graveyard: ['#223c48', '#1f3743', '#2f5558'],
  maze: ['#443a52', '#40364d', '#554a63'],
  marsh: ['#3d402c', '#393c29', '#5c6138'],
};

/** The arena, painted once. Bites stain it for the rest of the round. */
export class Ground {
  /** Where a candle burns in a pumpkin. */
  readonly pumpkins: Cell[] = [];
  private readonly pen = newPen((ARENA_SIDE + 2 * MARGIN) * CELL);
  private readonly random = Random.from('graveyard');
  private readonly arena: Arena;

  constructor(private readonly id: ArenaId) {
    this.arena = ARENAS[id];
    this.pen.translate(MARGIN * CELL, MARGIN * CELL);
    this.paintWoods();
    for (const { x, y } of CELLS) {
      if (this.arena.at(x, y) === 'water') this.paintWater(x, y);
      else this.paintCell(x, y);
    }
    this.paintFence();
    const blocked =
      id === 'graveyard' ? GRAVES : CELLS.filter(({ x, y }) => !this.arena.isOpen(x, y));
    blocked.forEach(({ x, y }, index) => {
      this.fill('#00000050', x * CELL, y * CELL + 9, CELL + 1, id === 'maze' ? 6 : 4);
      if (id === 'maze') return this.paintHedge(x, y);
      const prop = id === 'marsh' ? TREE : PROPS[index % PROPS.length]!;
      if (prop === PUMPKIN) this.pumpkins.push({ x, y });
      drawArt(this.pen, prop, (x + 0.5) * CELL, (y + 0.5) * CELL - 1);
    });
  }

  draw(pen: Pen): void {
    pen.drawImage(this.pen.canvas, -MARGIN * CELL, -MARGIN * CELL);
  }

  stain({ x, y }: Cell): void {
    for (let drop = 0; drop < 9; drop++) {
      const [left, top] = [this.random.int(0, 8), this.random.int(2, 10)];
      this.fill('#6fc23a38', x * CELL + left, y * CELL + top, this.random.int(2, 4), 2);
    }
  }

  private fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(x, y, width, height);
  }

  private paintWoods(): void {
    const [from, to] = [-MARGIN * CELL, SIDE + MARGIN * CELL];
    this.fill('#0c0f22', from, from, to - from, to - from);
    for (let y = from; y < to; y += 11) {
      for (let x = from; x < to; x += 14) {
        if (Math.min(x, y) > 0 && Math.max(x, y) < SIDE - 2 * CELL) continue;
        const [left, top] = [x + this.random.int(-4, 4), y + this.random.int(-3, 3)];
        const colour = this.random.pick(['#131c36', '#172442', '#1a1c40']);
        for (let tier = 0; tier < 6; tier++) {
          const reach = tier + 1 - (tier % 2);
          this.fill(colour, left - reach, top + tier * 2, reach * 2, 2);
        }
      }
    }
  }

  private paintCell(x: number, y: number): void {
    const random = this.random;
    const [even, odd, tuft] = GRASS[this.id];
    const isMiddle =
      Math.min(Math.abs(x - 15.5), Math.abs(y - 15.5)) < 1 || Math.hypot(x - 15.5, y - 15.5) < 3;
    const isPath = isMiddle && this.id === 'graveyard';
    const isEven = (x + y) % 2 === 0;
    const [left, top] = [x * CELL, y * CELL];
    const [spotX, spotY] = [left + random.int(1, 8), top + random.int(2, 9)];
    if (isPath) {
      this.fill(isEven ? '#413d5c' : '#3c3856', left, top, CELL, CELL);
      this.fill('#504b6e', spotX, spotY, 3, 2);
      this.fill('#332f4a', left + random.int(0, 8), top + random.int(0, 10), 3, 1);
      return;
    }
    this.fill(isEven ? even : odd, left, top, CELL, CELL);
    if (random.chance(0.4)) {
      this.fill(tuft, spotX, spotY - 1, 1, 2);
      this.fill(tuft, spotX + 2, spotY - 2, 1, 3);
    } else if (random.chance(0.12)) {
      this.fill(tuft, spotX, spotY, 1, 2);
      this.fill(random.pick(FLOWERS), spotX - 1, spotY - 1, 2, 2);
    }
  }

  private paintWater(x: number, y: number): void {
    const [left, top] = [x * CELL, y * CELL];
    const isShore = (byX: number, byY: number): boolean =>
      this.arena.at(x + byX, y + byY) === 'ground';
    this.fill('#1b4673', left, top, CELL, CELL);
    this.fill('#3672a3', left + this.random.int(1, 7), top + this.random.int(4, 9), 4, 1);
    if (this.random.chance(0.1)) this.fill('#3f9a5a', left + 3, top + 4, 4, 3);
    if (isShore(0, -1)) this.fill('#122c4a', left, top, CELL, 3);
    if (isShore(0, 1)) this.fill('#5b93b8', left, top + CELL - 1, CELL, 1);
    if (isShore(-1, 0)) this.fill('#122c4a', left, top, 1, CELL);
    if (isShore(1, 0)) this.fill('#122c4a', left + CELL - 1, top, 1, CELL);
  }

  private paintHedge(x: number, y: number): void {
    const [left, top] = [x * CELL, y * CELL];
    this.fill('#1d6147', left, top - 2, CELL, CELL + 2);
    for (let leaf = 0; leaf < 9; leaf++) {
      const colour = this.random.pick(['#2c8058', '#2c8058', '#154a3a']);
      this.fill(colour, left + this.random.int(0, 10), top + this.random.int(-2, 9), 2, 2);
    }
    if (this.arena.isOpen(x, y - 1)) this.fill('#46a06b', left, top - 2, CELL, 1);
    if (this.arena.isOpen(x, y + 1)) this.fill('#103a31', left, top + CELL - 4, CELL, 4);
  }

  private paintFence(): void {
    for (const edge of [-4, SIDE + 2]) {
      this.fill('#5a5586', -4, edge, SIDE + 8, 2);
      this.fill('#5a5586', edge, -4, 2, SIDE + 8);
      for (let along = -4; along <= SIDE + 2; along += 6) {
        this.fill('#8a85b8', along, edge - 3, 2, 6);
        this.fill('#8a85b8', edge - 1, along, 4, 2);
      }
    }
  }
}
