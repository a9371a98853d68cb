import { preference } from '../../../ui';
import type { LobbyProps, ModeUi } from '../../screens';
import { MAX_PASTED_PROMPTS, MAX_PROMPT_LENGTH, parsePrompts, type Pasted } from '..';
import { t } from './messages';
import { PastedList, type ListKind } from './PastedList';

export const PROMPTS: ListKind<string> = {
  text: preference('own-prompts', ''),
  most: MAX_PASTED_PROMPTS,
  parse: parsePrompts,
  preview: (prompt) => prompt,
  attachment: (prompts): Pasted => ({ prompts }),
  strings: () => ({
    ...t.own,
    count: (count) => t.own.count({ count }),
    limits: t.own.limits({ length: MAX_PROMPT_LENGTH }),
  }),
};

export const promptLobby = {
  lobby: { Extras: (props: LobbyProps) => <PastedList {...props} kind={PROMPTS} /> },
} satisfies Pick<ModeUi, 'lobby'>;
