// Prompts that people bring: pasted by the owner, or written by the players in the lobby.
// A mode spreads `promptSettings` into its settings and `promptSources` into itself, calls
// `ownPrompts` in its `setup`, and spreads `promptLobby` from `./ui` into its screens.
import * as v from 'valibot';
import type { Context, Mode, SeatId, SettingList } from '../../engine';
import { loadPhrasebook, withPhrasesIn, type PhraseContent } from '../../pixels/phrasebook';
import { lengthOf } from '../../text/characters';
import { tidy } from '../../text/tidy';
import { pastedLines, type Gathered } from './lines';

export const MAX_PROMPT_LENGTH = 80;
export const MAX_PASTED_PROMPTS = 5000;

export const promptSettings = {
  writePrompts: { kind: 'toggle', default: false },
} as const satisfies SettingList;

const isUsable = (text: string): boolean =>
  lengthOf(text) <= MAX_PROMPT_LENGTH && /[\p{L}\p{N}\p{S}]/u.test(text);

/** An object, so that no other mode takes it for its own kind of attachment. */
const PastedSchema = v.object({
  prompts: v.pipe(v.array(v.pipe(v.string(), v.check(isUsable))), v.maxLength(MAX_PASTED_PROMPTS)),
});
export type Pasted = v.InferOutput<typeof PastedSchema>;

export interface PromptContent extends PhraseContent {
  pasted: readonly string[];
}

export const promptSources = {
  writing: { lobbyToggle: 'writePrompts' },
  content: {
    attachment: PastedSchema,
    load: async (_: unknown, attachment: unknown): Promise<PromptContent> => ({
      pasted: (attachment as Pasted | null)?.prompts ?? [],
      phrasebook: await loadPhrasebook([]),
    }),
    inLanguages: withPhrasesIn,
  },
} satisfies Pick<Mode, 'writing' | 'content'>;

interface OwnPrompt {
  text: string;
  /** Null for one that the owner pasted. */
  author: SeatId | null;
}

function distinct<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const key = textOf(item).toLowerCase();
    return !seen.has(key) && seen.add(key);
  });
}

/** One prompt a line. Repeats are dropped. */
export function parsePrompts(text: string): Gathered<string> {
  const lines = distinct(pastedLines(text).map(tidy), (line) => line);
  return { items: lines.filter(isUsable), unusable: lines.filter((line) => !isUsable(line)) };
}

/**
 * For `setup`: every own prompt once, in the order in which to use them. The players' come first,
 * one from each before anyone's second, and then the pasted ones. It may be empty.
 */
export function ownPrompts(
  settings: { writePrompts: boolean },
  { content, contributions, random }: Context<Pick<PromptContent, 'pasted'>>,
): OwnPrompt[] {
  const lines = (settings.writePrompts ? contributions() : [])
    .map(({ seat, text }) => ({ text: tidy(text), author: seat }))
    .filter(({ text }) => isUsable(text));
  const written = random
    .shuffled(lines)
    .map((prompt, index, all) => ({
      prompt,
      turn: all.slice(0, index).filter(({ author }) => author === prompt.author).length,
    }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ prompt }) => prompt);
  const pasted = random.shuffled(content.pasted).map((text) => ({ text, author: null }));
  return distinct<OwnPrompt>([...written, ...pasted], ({ text }) => text);
}
