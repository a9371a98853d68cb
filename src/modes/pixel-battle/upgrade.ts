import { edit, type Phrase } from '../../engine';
import { PREFIXES, promptPhrase, SPRITES, SUFFIXES } from '../../pixels';
import type { State } from './state';

/** Reads a state of version 1, which had one prompt and one canvas size. */
export const fromVersion1 = (old: unknown): State =>
  edit(old as State, (state) => {
    state.settings.canvasSize = 'small';
    state.toCome = [];
    state.finished = [];
  });

/** Version 2 named the parts of a built-in prompt by their positions in these lists. */
function withIds(old: unknown): Phrase {
  const prompt = old as { text: string } | Record<'prefix' | 'subject' | 'suffix', number | null>;
  if ('text' in prompt) return prompt;
  return promptPhrase({
    prefix: PREFIXES[prompt.prefix ?? -1] ?? null,
    subject: SPRITES[prompt.subject!]!.id,
    suffix: SUFFIXES[prompt.suffix ?? -1] ?? null,
  });
}

export const fromVersion2 = (old: unknown): State =>
  edit(old as State, (state) => {
    for (const heat of [state, ...state.finished]) heat.prompt = withIds(heat.prompt);
    state.toCome = state.toCome.map(withIds);
  });

/** Version 3 took no word list. */
export const fromVersion3 = (old: unknown): State => ({ ...(old as State), list: null });
