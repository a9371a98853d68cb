import * as v from 'valibot';
import type { Context, Languages } from '../../../../engine';
import type { WordFilter } from '../../../../words/decks/deck';
import type { Deck } from '../../../../words/decks/entry';
import { PlayedListSchema } from '../../../../words/lists/list-words';
import { WaySchema } from '../../../../words/strength';
import {
  isVocabularyLanguage,
  PARTS_OF_SPEECH,
  StudyWordSchema,
  WORD_LEVELS,
  type WordLevel,
} from '../../../../words/word';
import type * as DeckTools from './deck-tools';
import { picksOnly, type CommonSettings } from './settings';
import { Count, type Reason } from './state';

/** Words that a player has chosen to work on, and the list that they come from. */
const PracticeSchema = v.object({
  practice: v.array(
    v.object({
      word: StudyWordSchema,
      strength: v.nullable(Count),
      learned: v.optional(WaySchema),
    }),
  ),
  list: v.optional(PlayedListSchema),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;

export const AttachmentSchema = v.union([PlayedListSchema, PracticeSchema]);
export type WordAttachment = v.InferOutput<typeof AttachmentSchema>;

export interface Content extends Deck {
  tools: typeof DeckTools;
  /** In practice: how well each askable word is known. The strength of a new one is null. */
  practice?: Practice['practice'];
  /** Only where players may be asked in their own. */
  languages?: Languages;
}

export type Ctx = Context<Content>;

/** The chosen level and all above it. */
export const levelsFrom = (level: CommonSettings['level']): WordLevel[] =>
  WORD_LEVELS.slice(level === 'all' ? 0 : WORD_LEVELS.indexOf(level));

/** The level that a match has reached after rising `steps` times from the chosen one. */
export function risenLevel({ level }: CommonSettings, steps: number): WordLevel {
  const levels = levelsFrom(level);
  return levels[Math.min(Math.floor(steps), levels.length - 1)]!;
}

export function filterOf(settings: CommonSettings): WordFilter {
  const { from, to, level, topic, ask } = settings;
  // Only the phrases have words to order, and they are few.
  if (ask === 'order') return { from, to: [to], levels: WORD_LEVELS, parts: ['phrase'], ask };
  const parts = (['noun', 'verb', 'adjective'] as const).filter((part) => settings[part]);
  // Numbers and phrases have no switch: they come with their topics, or when nothing is switched off.
  const takesAll = parts.length === 3 || topic === 'numbers' || topic === 'phrases';
  return {
    from,
    to: [to],
    levels: level === 'all' ? WORD_LEVELS : [level],
    parts: takesAll ? PARTS_OF_SPEECH : parts,
    topic: topic === 'all' ? null : topic,
    ask,
  };
}

export async function loadContent(
  settings: CommonSettings,
  filter: WordFilter,
  attachment: WordAttachment | null,
): Promise<Content> {
  const tools = await import('./deck-tools');
  const { listDeck, practiceDeck, vocabularyDeck, withoutTypedWords } = tools;
  if (attachment && 'practice' in attachment) {
    const { practice, list } = attachment;
    const deck = await practiceDeck(
      practice.map(({ word }) => word),
      list,
    );
    return { ...deck, tools, practice };
  }
  const deck = attachment ? listDeck(attachment) : await vocabularyDeck(filter);
  return {
    ...(picksOnly(settings) ? withoutTypedWords(deck, settings.ask) : deck),
    tools,
    ...(settings.ownLanguage && !attachment && { languages: {} }),
  };
}

/** Those whose language cannot be fetched are asked in the room's. */
export async function inLanguages(content: Content, languages: Languages): Promise<Content> {
  if (!content.languages) return content;
  const wanted = [...new Set(Object.values(languages))].filter(isVocabularyLanguage);
  await Promise.allSettled(wanted.map(content.tools.loadWordings));
  return { ...content, languages };
}

/** Why this deck cannot be played, or null. */
export function deckProblem(deck: Deck, settings: CommonSettings): Reason | null {
  if (deck.askable.length > 0) return null;
  if (!deck.entries[0]?.word.concept) return 'too-few-words';
  if (settings.ask === 'picture') return 'no-pictures';
  return settings.from === settings.to ? 'same-language' : 'no-part-of-speech';
}
