import { edit, upgradePhrases } from '../../engine';
import type { State } from './state';

/** Reads a state of version 1, which had one canvas size, skipped nobody and kept guesses as plain text. */
export const fromVersion1 = (old: unknown): State =>
  edit(old as State, (state) => {
    state.settings.canvasSize = 'small';
    state.offered = [];
    for (const player of state.players) player.benched = false;
    if ('artist' in state) state.startBy = null;
    if (state.phase !== 'guessing') return;
    for (const miss of state.misses) {
      const text = miss.text as string | null;
      miss.text = text === null ? null : { text };
    }
  });

export function fromVersion2(old: unknown): unknown {
  const { startedAt, ...state } = old as { startedAt: number };
  return upgradePhrases({ ...state, startsAt: startedAt });
}

/** Version 3 had one pack of words. */
export const fromVersion3 = (old: unknown): State =>
  edit(old as State, ({ settings }) => {
    settings.theme = 'all';
    settings.difficulty = 'mixed';
  });
