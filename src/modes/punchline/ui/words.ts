import type { SeatId } from '../../../engine';
import { formatList, language, nameOf } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { PROMPT } from '../content';
import { t as files } from '../prompts+by-language';
import { isLastRound, type Action, type Prompt } from '../state';
import type { View, ViewOf } from '../view';
import { t } from './messages';

export type PhaseProps<Phase extends View['phase']> = ScreenProps<ViewOf<Phase>, Action>;
type Screen = Pick<ScreenProps<View>, 'view' | 'player'>;

interface Wording {
  text: string;
  language: string;
}

/** English stands in for a prompt that this device's language lacks. */
function builtIn(id: string): Wording {
  const key = id.slice(PROMPT.length);
  const tables = files as Record<string, Record<string, string> | undefined>;
  const code = [language.value, 'en'].find((one) => Object.hasOwn(tables[one] ?? {}, key));
  return code ? { text: tables[code]![key]!, language: code } : { text: key, language: 'en' };
}

/** In one pass, so that a player who is called "{other}" stays so. */
export function promptIn({ text, names }: Prompt, { view, player }: Screen): Wording {
  const wording = 'id' in text ? builtIn(text.id) : { text: text.text, language: view.language };
  const named = wording.text.replace(/\{(name|other)\}/g, (_, role) =>
    nameOf(player(names[Number(role === 'other')]!)),
  );
  return { ...wording, text: named };
}

export const roundOf = (view: View): string =>
  isLastRound(view) ? t.lastRound : t.round({ round: view.round + 1, rounds: view.rounds });

export const billOf = ({ kind, bout, bouts }: ViewOf<'telling'>): string =>
  kind === 'final' ? t.bill.final : t.bill[kind]({ bout: bout + 1, bouts });

export function creditOf(authors: SeatId[] | null, { player }: Screen): string {
  if (authors === null) return t.through;
  return authors.length > 0 ? formatList(authors.map((seat) => nameOf(player(seat)))) : t.house;
}
