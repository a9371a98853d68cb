// Draws the sprite library on one labelled sheet: node scripts/run.js scripts/sprite-sheet.ts FILE
import { writeFileSync } from 'node:fs';
import { PALETTE, SIDE, SPRITES, toCells, type Sprite } from '../src/pixels';

const COLUMNS = 15;
const CELL = 10;
const TILE = { width: 104, height: 110 };

function tile({ id, picture }: Sprite, index: number): string {
  const x = (index % COLUMNS) * TILE.width + 12;
  const y = Math.floor(index / COLUMNS) * TILE.height + 8;
  const paths = [...new Set(toCells(picture))].filter(Boolean).map((colour) => {
    const squares = toCells(picture).map((other, cell) =>
      other === colour ? `M${cell % SIDE} ${Math.floor(cell / SIDE)}h1v1h-1z` : '',
    );
    return `<path fill="${PALETTE[colour]!}" d="${squares.join('')}"/>`;
  });
  return `<g transform="translate(${x} ${y})">
<g transform="scale(${CELL})"><path fill="#34344f" d="M0 0h8v8H0z"/>${paths.join('')}</g>
<text x="40" y="93" fill="#fff">${id}</text></g>`;
}

const file = process.argv[2] ?? 'sprites.svg';
const width = COLUMNS * TILE.width;
const height = Math.ceil(SPRITES.length / COLUMNS) * TILE.height;
writeFileSync(
  file,
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" stroke="none" shape-rendering="crispEdges" font-family="sans-serif" font-size="11" text-anchor="middle">
<rect width="${width}" height="${height}" fill="#14141f"/>
${SPRITES.map(tile).join('\n')}
</svg>\n`,
);
console.log(`Drew ${SPRITES.length} sprites in ${file}`);
