/** Made by `scripts/vite-shelves.js`. */
declare module 'virtual:game-shelves' {
  export function loadGameShelves(): Promise<unknown>;
}
