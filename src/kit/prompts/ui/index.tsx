import { defineStrings, plural, preference } from '../../../ui';
import type { LobbyProps, ModeUi } from '../../screens';
import { MAX_PASTED_PROMPTS, MAX_PROMPT_LENGTH, parsePrompts, type Pasted } from '..';
import { PastedList, type ListKind } from './PastedList';

const PROMPTS: ListKind<string> = {
  text: preference('own-prompts', ''),
  most: MAX_PASTED_PROMPTS,
  parse: parsePrompts,
  preview: (prompt) => prompt,
  attachment: (prompts): Pasted => ({ prompts }),
  strings: defineStrings({
    en: {
      title: 'Your own prompts',
      remove: 'Remove your prompts',
      paste: 'Paste prompts, one a line',
      example: 'Grandma on a skateboard\nour teacher as a potato',
      hint: 'They are used before ours. Guests never see the list.',
      use: 'Use these prompts',
      count: (count: number) => plural(count, '# prompt', '# prompts'),
      none: 'There is no prompt to use.',
      limits: `A prompt needs a word and at most ${MAX_PROMPT_LENGTH} characters.`,
    },
    de: {
      title: 'Eigene Motive',
      remove: 'Eigene Motive entfernen',
      paste: 'Motive einfügen, eins pro Zeile',
      example: 'Oma auf dem Skateboard\nunser Lehrer als Kartoffel',
      hint: 'Sie kommen vor unseren dran. Gäste sehen die Liste nie.',
      use: 'Diese Motive nutzen',
      count: (count) => plural(count, '# Motiv', '# Motive'),
      none: 'Es gibt kein brauchbares Motiv.',
      limits: `Ein Motiv braucht ein Wort und höchstens ${MAX_PROMPT_LENGTH} Zeichen.`,
    },
  }),
};

export const promptLobby = {
  lobby: { Extras: (props: LobbyProps) => <PastedList {...props} kind={PROMPTS} /> },
} satisfies Pick<ModeUi, 'lobby'>;
