import type { VNode } from 'preact';
import { Random } from '../../../engine';
import type { Zone } from '../content/zones';

const WIDTH = 192;
const GROUND = 72;

/** A stepped triangle with its base on `y`. A negative height hangs down. */
function spike(x: number, y: number, height: number, slope: number, blunt = 1): string {
  const way = Math.sign(height);
  let path = '';
  for (let rise = 0; rise < Math.abs(height); rise += 2) {
    const half = Math.round((Math.abs(height) - rise) * slope) + blunt;
    path += `M${x - half} ${y - way * rise}h${2 * half}v${-2 * way}h${-2 * half}z`;
  }
  return path;
}

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Paths for the far, the near and the glowing layer. */
function layersOf(zone: Zone['id']): string[] {
  const random = Random.from(zone);
  const row = (gap: number, draw: (x: number) => string): string =>
    Array.from({ length: WIDTH / gap + 1 }, (_, at) => draw(at * gap + random.int(-3, 3))).join('');
  const sparks = row(7, (x) => box(x, random.int(12, GROUND - 6), 1, 1));
  const pine = (x: number, size: number): string =>
    box(x - 1, GROUND - 8, 2, 8) +
    [0, 1, 2]
      .map((tier) => spike(x, GROUND - 5 - tier * size, size * 2 - tier * 2, 0.42, 0))
      .join('');
  switch (zone) {
    case 'forest':
      return [
        row(12, (x) => pine(x, random.int(8, 12))),
        row(24, (x) => pine(x, random.int(5, 8))),
        sparks,
      ];
    case 'cave':
      return [
        row(
          12,
          (x) =>
            spike(x, 0, -random.int(22, 50), 0.18) + spike(x + 5, GROUND, random.int(8, 26), 0.25),
        ),
        row(
          16,
          (x) => spike(x, 0, -random.int(14, 36), 0.22) + spike(x, GROUND, random.int(2, 12), 0.5),
        ),
        sparks + row(24, (x) => spike(x, GROUND, random.int(4, 8), 0.15, 0)),
      ];
    case 'volcano':
      return [
        spike(96, GROUND, 36, 1.1, 7) + row(48, (x) => spike(x, GROUND, random.int(14, 24), 1.2)),
        row(16, (x) => spike(x, GROUND, random.int(4, 14), 0.7)),
        sparks +
          spike(96, 36, -6, 1, 2) +
          box(91, 38, 1, 5) +
          box(90, 42, 1, 5) +
          box(98, 40, 2, 6) +
          box(99, 45, 2, 6) +
          box(101, 50, 1, 7),
      ];
  }
}

const drawn = new Map<string, string[]>();

export function Backdrop({ zone }: { zone: Zone['id'] }): VNode {
  if (!drawn.has(zone)) drawn.set(zone, layersOf(zone));
  return (
    <svg
      class="sv-backdrop"
      viewBox={`0 0 ${WIDTH} ${GROUND}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {drawn.get(zone)!.map((path) => (
        <path d={path} />
      ))}
    </svg>
  );
}
