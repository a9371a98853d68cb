import { edit } from '../../engine';
import type { State } from './state';

/** Reads a state of version 1, which had one prompt and one canvas size. */
export const fromVersion1 = (old: unknown): State =>
  edit(old as State, (state) => {
    state.settings.canvasSize = 'small';
    state.toCome = [];
    state.finished = [];
  });
