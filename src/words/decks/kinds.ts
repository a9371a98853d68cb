// What sets each kind of question apart in the rules. Its screen is in `modes/words/shared/ui/kinds`.
import { remembered } from '../../engine';
import type { QuestionKind } from '../kind';
import type { Cue } from './cue';
import { plainCue, type Entry, type Family, type KindRules } from './entry';
import { gap } from './kind-gap';
import { listen } from './kind-listen';
import { order } from './kind-order';
import { picture } from './kind-picture';

const KINDS: Record<QuestionKind, KindRules> = {
  translate: {},
  quiz: {},
  picture,
  listen,
  gap,
  order,
};

export const rulesOf = ({ kind }: Entry): KindRules => KINDS[kind];

const variantsOf = remembered<Entry, Map<QuestionKind, Entry>>(() => new Map());

/** The same word, at the same place, as a question of that kind. One that does not suit it stays as it is. */
export function askedAs(entry: Entry, kind: QuestionKind | undefined): Entry {
  if (!kind || entry.kind !== 'translate') return entry;
  const variants = variantsOf(entry);
  if (!variants.has(kind))
    variants.set(kind, KINDS[kind].suits?.(entry) ? { ...entry, kind } : entry);
  return variants.get(kind)!;
}

/** The same question in a player's own language. Nobody learns by naming or ordering in that. */
export function askedIn({ byConcept, ownSide }: Family, { word, kind }: Entry): Entry | undefined {
  if (ownSide === 'to' && (kind === 'picture' || kind === 'order')) return undefined;
  const own = byConcept.get(word.concept);
  return own && askedAs(own, kind);
}

export const cueOf = (entry: Entry): Cue =>
  rulesOf(entry).cue?.(entry) ?? ({ kind: entry.kind, ...plainCue(entry) } as Cue);

/** How an answer stands among the choices for `asked`. */
export const choiceText = (asked: Entry, choice: Entry): string =>
  rulesOf(asked).choiceText?.(choice) ?? choice.answer;
