import { ARENA_SIDE, type Cell } from '../arena';
import { CELL, newPen, type Pen } from './stamps';

const SPLASH_MS = 650;
const DROPS = 16;
const DROP_COLOURS = ['#52d053', '#b6f24a', '#ff8fc4', '#ffffff'];
const WAVE_MS = 600;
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
  private splashes: (Cell & { at: number })[] = [];
  private waves: (Cell & { at: number; reach: number; colour: string })[] = [];
  private readonly candle = glowOf('#ffa030');

  splash({ x, y }: Cell, at: number): void {
    this.splashes = [...this.splashes.filter((splash) => at - splash.at < SPLASH_MS), { x, y, at }];
  }

  /** A ring of light that spreads over `reach` cells. */
  wave({ x, y }: Cell, reach: number, colour: string, at: number): void {
    this.waves = [
      ...this.waves.filter((wave) => at - wave.at < WAVE_MS),
      { x, y, at, reach, colour },
    ];
  }

  drawCandles(pen: Pen, candles: Cell[], time: number): void {
    for (const { x, y } of candles) {
      pen.globalAlpha = 0.3 + 0.05 * Math.sin(time / 130 + x) + 0.03 * Math.sin(time / 47 + y);
      pen.drawImage(this.candle, (x - 2) * CELL, (y - 2) * CELL, 5 * CELL, 5 * CELL);
    }
    pen.globalAlpha = 1;
  }

  drawAir(pen: Pen, time: number): void {
    pen.fillStyle = '#e8ff9a';
    for (let fly = 0; fly < FIREFLIES; fly++) {
      pen.globalAlpha = Math.max(0, Math.sin(time / 700 + fly * 2.4));
      const x = ((fly * 12.7) % ARENA_SIDE) + Math.sin(time / 1900 + fly);
      const y = (fly * ARENA_SIDE) / FIREFLIES + Math.cos(time / 1400 + fly * 3);
      pen.fillRect(x * CELL, y * CELL, 1, 1);
    }
    for (const { x, y, at, reach, colour } of this.waves) {
      const age = Math.max(0, time - at) / WAVE_MS;
      if (age >= 1) continue;
      pen.fillStyle = colour;
      pen.globalAlpha = 0.55 * (1 - age);
      pen.beginPath();
      const radius = (reach + 0.5) * CELL * (1 - (1 - age) ** 3);
      pen.arc((x + 0.5) * CELL, (y + 0.5) * CELL, radius, 0, 2 * Math.PI);
      pen.fill();
    }
    for (const splash of this.splashes) {
      const age = Math.max(0, time - splash.at) / SPLASH_MS;
      if (age < 1) drawSplash(pen, (splash.x + 0.5) * CELL, (splash.y + 0.5) * CELL, age);
    }
    pen.globalAlpha = 1;
  }
}

function drawSplash(pen: Pen, x: number, y: number, age: number): void {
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
