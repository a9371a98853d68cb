// What the owner may bring: pasted prompts, or a word list whose words are drawn.
import * as v from 'valibot';
import type { ContentSource } from '../../engine';
import { MAX_PROMPT_LENGTH, promptSources, type PromptContent } from '../../kit/prompts';
import { lengthOf } from '../../text/characters';
import { GAP, kindOf } from '../../words/kind';
import { mediaOf, textOf, type ListRow } from '../../words/list';
import { PlayedListSchema } from '../../words/lists/list-words';
import { spelledAlike, textKey } from '../../words/word';
import type { Settings } from './settings';
import type { ListWord } from './state';

/** Both sides, so that those who have yet to learn the word can draw it too. */
export const promptOf = ([term, translation]: ListWord): string =>
  spelledAlike(term, translation) ? term : `${term} – ${translation}`;

const wordOf = ([term, translation]: ListRow): ListWord => [textOf(term), textOf(translation)];

/** Quiz questions, gaps and words to order are no words, and a picture might give their answer away. */
function canBeDrawn(row: ListRow): boolean {
  const word = wordOf(row);
  const prompt = promptOf(word);
  const isWord = row.length === 2 && kindOf({ prompt: word[0], answer: word[1] }) === 'translate';
  return isWord && !!word[0] && !GAP.test(prompt) && lengthOf(prompt) <= MAX_PROMPT_LENGTH;
}

/** Each word that can be drawn, once. */
export function wordsToDraw(rows: readonly ListRow[]): Record<'bare' | 'pictured', ListWord[]> {
  const [bare, pictured] = [new Map<string, ListWord>(), new Map<string, ListWord>()];
  for (const row of rows.filter(canBeDrawn)) {
    const word = wordOf(row);
    const hasPicture = row.some((cell) => mediaOf(cell).picture);
    (hasPicture ? pictured : bare).set(word.map(textKey).sort().join('\n'), word);
  }
  for (const key of pictured.keys()) bare.delete(key);
  return { bare: [...bare.values()], pictured: [...pictured.values()] };
}

/**
 * The list as the word games take it, so that a room can go from them to a battle and back. Only its
 * words are kept, or the room would send everyone its photos.
 */
const ListSchema = v.pipe(
  v.required(PlayedListSchema, ['id']),
  v.check(({ rows }) => rows.some(canBeDrawn)),
  v.transform(({ id, rows }) => ({ id, ...wordsToDraw(rows) })),
);
type List = v.InferOutput<typeof ListSchema>;

const isList = (attachment: unknown): attachment is List => 'id' in Object(attachment);

export interface Content extends PromptContent {
  list: List | null;
}

export const content: ContentSource<Settings, Content> = {
  attachment: v.union([ListSchema, promptSources.content.attachment]),
  kindOf: (attachment) => (isList(attachment) ? 'list' : 'prompts'),
  load: async (settings, attachment) => ({
    ...(await promptSources.content.load(settings, attachment)),
    list: isList(attachment) ? attachment : null,
  }),
  inLanguages: promptSources.content.inLanguages,
};
