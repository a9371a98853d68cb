import { ARENA, type Cell } from '../arena';
import { LANTERNS } from './ground';
import { CELL, newPen, type Pen } from './stamps';

const BURST_MS = 650;
const DROPS = 16;
const DROP_COLOURS = ['#52d053', '#b6f24a', '#ff8fc4', '#ffffff'];
const FIREFLIES = 40;

/** A soft disc of one colour, or with `hollow` the darkness around one. */
export function glowOf(colour: string, hollow = false): HTMLCanvasElement {
  const pen = newPen(64);
  const light = pen.createRadialGradient(32, 32, hollow ? 20 : 0, 32, 32, hollow ? 46 : 32);
  light.addColorStop(hollow ? 1 : 0, colour);
  light.addColorStop(hollow ? 0 : 1, `${colour}00`);
  pen.fillStyle = light;
  pen.fillRect(0, 0, 64, 64);
  return pen.canvas;
}

/** What moves in the arena besides the players. Each is a function of time alone. */
export class Effects {
  private bursts: (Cell & { at: number })[] = [];
  private readonly lantern = glowOf('#ffa030');

  burst({ x, y }: Cell, at: number): void {
    this.bursts = [...this.bursts.filter((burst) => at - burst.at < BURST_MS), { x, y, at }];
  }

  drawLanterns(pen: Pen, time: number): void {
    for (const { x, y } of LANTERNS) {
      pen.globalAlpha = 0.3 + 0.05 * Math.sin(time / 130 + x) + 0.03 * Math.sin(time / 47 + y);
      pen.drawImage(this.lantern, (x - 2) * CELL, (y - 2) * CELL, 5 * CELL, 5 * CELL);
    }
    pen.globalAlpha = 1;
  }

  drawAir(pen: Pen, time: number): void {
    pen.fillStyle = '#e8ff9a';
    for (let fly = 0; fly < FIREFLIES; fly++) {
      pen.globalAlpha = Math.max(0, Math.sin(time / 700 + fly * 2.4));
      const x = ((fly * 12.7) % ARENA) + Math.sin(time / 1900 + fly);
      const y = (fly * ARENA) / FIREFLIES + Math.cos(time / 1400 + fly * 3);
      pen.fillRect(x * CELL, y * CELL, 1, 1);
    }
    for (const burst of this.bursts) {
      const age = Math.max(0, time - burst.at) / BURST_MS;
      if (age < 1) drawBurst(pen, (burst.x + 0.5) * CELL, (burst.y + 0.5) * CELL, age);
    }
    pen.globalAlpha = 1;
  }
}

function drawBurst(pen: Pen, x: number, y: number, age: number): void {
  const spread = 1 - (1 - age) ** 3;
  pen.globalAlpha = (1 - age) ** 2;
  pen.strokeStyle = '#b6f24a';
  pen.lineWidth = 2;
  pen.beginPath();
  pen.arc(x, y, 4 + spread * 16, 0, 2 * Math.PI);
  pen.stroke();
  pen.globalAlpha = 1 - age ** 3;
  for (let drop = 0; drop < DROPS; drop++) {
    const angle = drop * 2.4 + x;
    const reach = spread * (8 + ((drop * 7) % 15));
    const lift = 30 * age * (age - 0.8);
    pen.fillStyle = DROP_COLOURS[drop % DROP_COLOURS.length]!;
    pen.fillRect(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach + lift, 2, 2);
  }
}
