// Writes public/icons from the mascot: node scripts/run.js scripts/draw-icons.ts
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { MASCOT } from '../src/shell/page/mascot';
import { PALETTE, toCells } from '../src/pixels';

const GROUND = '#2b2478';
const CELLS = toCells(MASCOT.happy);
const SIDE = Math.sqrt(CELLS.length);

/** A mask may cut away all but a central circle of 80%, so that icon's art is smaller. */
const ICONS = [
  { name: 'favicon', size: 48, cell: 4 },
  { name: 'apple-touch-icon', size: 180, cell: 11 },
  { name: 'icon-192', size: 192, cell: 13 },
  { name: 'icon-512', size: 512, cell: 34 },
  { name: 'maskable-512', size: 512, cell: 26 },
];

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
}

/** An indexed PNG whose palette is ours, with the ground in the place of empty. */
function png(size: number, cell: number): Buffer {
  const cellOf = (pixel: number): number => Math.floor((pixel - (size - SIDE * cell) / 2) / cell);
  const inside = (at: number): boolean => at >= 0 && at < SIDE;
  const along = Array.from({ length: size }, (_, pixel) => cellOf(pixel));
  const lines = along.map((y) =>
    Buffer.from([0, ...along.map((x) => (inside(x) && inside(y) ? CELLS[y * SIDE + x]! : 0))]),
  );
  const colours = [GROUND, ...PALETTE.slice(1)];
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', word(size), word(size), Buffer.from([8, 3, 0, 0, 0])),
    chunk('PLTE', Buffer.from(colours.join('').replaceAll('#', ''), 'hex')),
    chunk('IDAT', deflateSync(Buffer.concat(lines), { level: 9 })),
    chunk('IEND'),
  ]);
}

for (const { name, size, cell } of ICONS)
  writeFileSync(`public/icons/${name}.png`, png(size, cell));
