/** Stored pictures hold these indices, so the order is fixed. Screens name them with `colourName`. */
export const PALETTE: readonly string[] = [
  '#00000000', // empty
  '#0b0b12', // black
  '#7b7f8c', // grey
  '#c3c7d1', // light grey
  '#ffffff', // white
  '#e8343f', // red
  '#f97a1f', // orange
  '#e0a526', // gold
  '#ffe94d', // yellow
  '#52d053', // green
  '#1c8544', // dark green
  '#55e0ee', // cyan
  '#3579f6', // blue
  '#a24fe8', // purple
  '#ff8fc4', // pink
  '#9a5b2e', // brown
];
