// Finds the games' shelves, so that a backup or a sync need not load every game's screens for them.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

const ID = 'virtual:game-shelves';

const filesWithShelves = () =>
  ['src/kit', 'src/modes']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => resolve(folder, file)),
    )
    .filter((path) => /\.tsx?$/.test(path) && /\bdefineShelf\b/.test(readFileSync(path, 'utf8')))
    .map(normalizePath)
    .sort();

export const gameShelves = {
  name: 'game-shelves',
  resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => `\0${ID}` },
  load: {
    filter: { id: new RegExp(`^\0${ID}$`) },
    handler() {
      const imports = filesWithShelves().map((path) => `import(${JSON.stringify(path)})`);
      return `export const loadGameShelves = () => Promise.all([${imports}]);`;
    },
  },
};
