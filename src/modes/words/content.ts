import * as v from 'valibot';
import { listDeck, studyDeck, vocabularyDeck, type Deck, type WordFilter } from '../../words/deck';
import { listRowsSchema } from '../../words/list';
import { PARTS_OF_SPEECH, StudyWordSchema, WORD_LEVELS, type WordLevel } from '../../words/word';
import type { CommonSettings } from './settings';
import type { Reason } from './state';

export const AttachmentSchema = v.union([
  v.object({ rows: listRowsSchema }),
  v.object({ study: v.array(StudyWordSchema) }),
]);
export type WordAttachment = v.InferOutput<typeof AttachmentSchema>;

/** The chosen level and all above it. */
export const levelsFrom = (level: CommonSettings['level']): WordLevel[] =>
  WORD_LEVELS.slice(level === 'all' ? 0 : WORD_LEVELS.indexOf(level));

/** The level that a match has reached after rising `steps` times from the chosen one. */
export function risenLevel({ level }: CommonSettings, steps: number): WordLevel {
  const levels = levelsFrom(level);
  return levels[Math.min(Math.floor(steps), levels.length - 1)]!;
}

export function filterOf(settings: CommonSettings): WordFilter {
  const parts = (['noun', 'verb', 'adjective'] as const).filter((part) => settings[part]);
  return {
    from: settings.from,
    to: [settings.to],
    levels: settings.level === 'all' ? WORD_LEVELS : [settings.level],
    // Numbers and phrases have no switch: they come along unless the words are narrowed down.
    parts: parts.length === 3 ? PARTS_OF_SPEECH : parts,
  };
}

export async function loadDeck(
  filter: WordFilter,
  attachment: WordAttachment | null,
): Promise<Deck> {
  if (!attachment) return vocabularyDeck(filter);
  return 'rows' in attachment ? listDeck(attachment.rows) : studyDeck(attachment.study);
}

/** Why this deck cannot be played, or null. */
export function deckProblem(deck: Deck, settings: CommonSettings): Reason | null {
  if (deck.askable.length > 0) return null;
  if (!deck.entries[0]?.word.concept) return 'too-few-words';
  return settings.from === settings.to ? 'same-language' : 'no-part-of-speech';
}
