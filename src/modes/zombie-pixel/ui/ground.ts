import { Random } from '../../../engine';
import { ARENA, OBSTACLES, SIGHT, type Cell } from '../arena';
import { GRAVE, PUMPKIN, TREE } from './sprites';
import { CELL, newPen, stampOf, type Pen } from './stamps';

/** Cells of woods around the fence: as far as anyone can see. */
const MARGIN = SIGHT + 1;
const SIDE = ARENA * CELL;
const PROPS = [GRAVE, GRAVE, TREE, GRAVE, PUMPKIN];
const FLOWERS = ['#7b6fc4', '#b9a86a', '#6f9fc4'];

const propOf = (index: number): string => PROPS[index % PROPS.length]!;
export const LANTERNS = OBSTACLES.filter((_, index) => propOf(index) === PUMPKIN);

/** The graveyard, painted once. Bites stain it for the rest of the round. */
export class Ground {
  private readonly pen = newPen((ARENA + 2 * MARGIN) * CELL);
  private readonly random = Random.from('graveyard');

  constructor() {
    this.pen.translate(MARGIN * CELL, MARGIN * CELL);
    this.paintWoods();
    for (let y = 0; y < ARENA; y++) for (let x = 0; x < ARENA; x++) this.paintCell(x, y);
    this.paintFence();
    const stamps = new Map(PROPS.map((prop) => [prop, stampOf(prop)]));
    OBSTACLES.forEach(({ x, y }, index) => {
      this.fill('#00000050', x * CELL, y * CELL + 9, CELL + 1, 4);
      this.pen.drawImage(stamps.get(propOf(index))!, x * CELL - 1, y * CELL - 2);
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
    const isPath =
      Math.min(Math.abs(x - 15.5), Math.abs(y - 15.5)) < 1 || Math.hypot(x - 15.5, y - 15.5) < 3;
    const isEven = (x + y) % 2 === 0;
    const [left, top] = [x * CELL, y * CELL];
    const [spotX, spotY] = [left + random.int(1, 8), top + random.int(2, 9)];
    if (isPath) {
      this.fill(isEven ? '#413d5c' : '#3c3856', left, top, CELL, CELL);
      this.fill('#504b6e', spotX, spotY, 3, 2);
      this.fill('#332f4a', left + random.int(0, 8), top + random.int(0, 10), 3, 1);
      return;
    }
    this.fill(isEven ? '#223c48' : '#1f3743', left, top, CELL, CELL);
    if (random.chance(0.4)) {
      this.fill('#2f5558', spotX, spotY - 1, 1, 2);
      this.fill('#2f5558', spotX + 2, spotY - 2, 1, 3);
    } else if (random.chance(0.12)) {
      this.fill('#2f5558', spotX, spotY, 1, 2);
      this.fill(random.pick(FLOWERS), spotX - 1, spotY - 1, 2, 2);
    }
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
