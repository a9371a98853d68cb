// The host needs the prompts' ids and lengths, and the stock answers in the room's language.
import type { ContentSource } from '../../engine';
import { promptSources, type Pasted } from '../../kit/prompts';
import type { Settings } from './state';

type Table = Record<string, string>;

export interface Content {
  pasted: readonly string[];
  /** In English. Each device words them for itself. */
  prompts: Table;
  answers: Table;
}

export const PROMPT = 'punchline:';
const ANSWER = 'quip:';

const files = import.meta.glob<Table>(['./prompts/en.json', './answers/*.json'], {
  import: 'default',
});

const withIds = (prefix: string, table: Table): Table =>
  Object.fromEntries(Object.entries(table).map(([key, text]) => [prefix + key, text]));

export const content: ContentSource<Settings, Content> = {
  attachment: promptSources.content.attachment,
  async load({ writingLanguage }, attachment) {
    const answers = files[`./answers/${writingLanguage}.json`] ?? files['./answers/en.json']!;
    return {
      pasted: (attachment as Pasted | null)?.prompts ?? [],
      prompts: withIds(PROMPT, await files['./prompts/en.json']!()),
      answers: withIds(ANSWER, await answers()),
    };
  },
};
