/** S is a Square, D a Diamond, H a Hammer; a doubled letter counts twice, and + gives 1 XP. */
export const PANELS = ['S', 'S+', 'SS', 'SS+', 'D', 'D+', 'DD', 'DD+', 'H', 'HH'] as const;
export type Panel = (typeof PANELS)[number];

export const SYMBOLS = ['S', 'D', 'H'] as const;
export type PanelSymbol = (typeof SYMBOLS)[number];

export const WHEELS: readonly (readonly Panel[])[] = [
  ['S', 'D', 'S', 'S+', 'D', 'H', 'DD+', 'H'],
  ['S+', 'D', 'SS', 'D+', 'S', 'H', 'DD', 'HH'],
  ['S+', 'D', 'D+', 'S', 'D', 'HH', 'SS', 'HH'],
  ['S', 'D', 'S+', 'D', 'HH', 'S', 'D+', 'HH'],
  ['S', 'DD+', 'HH', 'SS', 'DD', 'SS+', 'D', 'HH'],
];
export const FACES_PER_WHEEL = 8;
export const MAX_SPINS = 3;

export const symbolOf = (panel: Panel): PanelSymbol => panel[0] as PanelSymbol;
export const countOf = (panel: Panel): number => (panel[1] === panel[0] ? 2 : 1);
export const givesXp = (panel: Panel): boolean => panel.endsWith('+');

/** The panels that show when each wheel stands at the given face. */
export const panelsAt = (faces: readonly number[]): Panel[] =>
  faces.map((face, wheel) => WHEELS[wheel]![face]!);

export function countSymbols(panels: readonly Panel[]): Record<PanelSymbol, number> {
  const counts = { S: 0, D: 0, H: 0 };
  for (const panel of panels) counts[symbolOf(panel)] += countOf(panel);
  return counts;
}

/** What five panels give. Energy and XP are for the left hero, then the right. */
export interface Gains {
  energy: [number, number];
  xp: [number, number];
  bulwark: number;
}

export function gainsOf(panels: readonly Panel[]): Gains {
  const counts = countSymbols(panels);
  const beyondTwo = (symbol: PanelSymbol): number => Math.max(0, counts[symbol] - 2);
  const xp = (symbol: PanelSymbol): number =>
    panels.filter((panel) => symbolOf(panel) === symbol && givesXp(panel)).length;
  return {
    energy: [beyondTwo('S'), beyondTwo('D')],
    xp: [xp('S'), xp('D')],
    bulwark: beyondTwo('H'),
  };
}
