import type { Localised } from '../engine';

export interface Colour {
  hex: string;
  name: Localised;
}

/** Stored pictures hold these indices, so the order is fixed. */
export const PALETTE: readonly Colour[] = [
  { hex: '#00000000', name: { en: 'empty', de: 'leer' } },
  { hex: '#0b0b12', name: { en: 'black', de: 'Schwarz' } },
  { hex: '#7b7f8c', name: { en: 'grey', de: 'Grau' } },
  { hex: '#c3c7d1', name: { en: 'light grey', de: 'Hellgrau' } },
  { hex: '#ffffff', name: { en: 'white', de: 'Weiß' } },
  { hex: '#e8343f', name: { en: 'red', de: 'Rot' } },
  { hex: '#f97a1f', name: { en: 'orange', de: 'Orange' } },
  { hex: '#e0a526', name: { en: 'gold', de: 'Gold' } },
  { hex: '#ffe94d', name: { en: 'yellow', de: 'Gelb' } },
  { hex: '#52d053', name: { en: 'green', de: 'Grün' } },
  { hex: '#1c8544', name: { en: 'dark green', de: 'Dunkelgrün' } },
  { hex: '#55e0ee', name: { en: 'cyan', de: 'Türkis' } },
  { hex: '#3579f6', name: { en: 'blue', de: 'Blau' } },
  { hex: '#a24fe8', name: { en: 'purple', de: 'Lila' } },
  { hex: '#ff8fc4', name: { en: 'pink', de: 'Rosa' } },
  { hex: '#9a5b2e', name: { en: 'brown', de: 'Braun' } },
];
