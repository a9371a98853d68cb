import { signal, type Signal } from '@preact/signals';
import type { Mode, ModeCard } from '../../engine';
import { CATALOGUE, loadRules, requireMode } from '../../modes/catalogue';
import type { ModeUi } from '../../kit/screens';

export interface LoadedMode {
  card: ModeCard;
  mode: Mode;
  ui: ModeUi;
}

export const multiplayerCards = (): ModeCard[] =>
  CATALOGUE.map(({ card }) => card).filter(({ seats }) => seats.max > 1);

export async function loadMode(id: string): Promise<LoadedMode> {
  const { card, screens } = requireMode(id);
  const [mode, { ui }] = await Promise.all([loadRules(id), screens()]);
  return { card, mode, ui };
}

const loads = new Map<string, Signal<LoadedMode | 'failed' | null>>();

/** Null while it loads; a component that calls this is drawn again when it has. */
export function modeOnDemand(id: string): LoadedMode | 'failed' | null {
  if (!loads.has(id)) {
    const load = signal<LoadedMode | 'failed' | null>(null);
    loads.set(id, load);
    // Asking for a dozen files takes a phone long enough to hold up the screen that is being drawn.
    setTimeout(async () => (load.value = await loadMode(id).catch(() => 'failed' as const)));
  }
  return loads.get(id)!.value;
}

export function modeIfLoaded(id: string): LoadedMode | null {
  const load = modeOnDemand(id);
  return load === 'failed' ? null : load;
}
