import type { ComponentType } from 'preact';
import type { Cue } from '../../../../../words/decks/cue';
import type { Solution } from '../../model/solution';
import type { Props } from '../parts/contract';

export interface PromptProps<Shown extends Cue = Cue> {
  cue: Shown;
  lang: string | null;
  answerLang: string | null;
  /** Once it is no secret. */
  solution: Solution | null;
  /**
   * Who plays a question's sound: this `device` for its player, this `screen` for the whole room, or a
   * big screen `elsewhere`. Outside a question, it plays `on-request`.
   */
  speaker: 'device' | 'screen' | 'elsewhere' | 'on-request';
  /** Nobody else is competing. */
  isAlone?: boolean;
}

/** What sets a kind of question apart on the screen. Its rules are in `words/decks`. */
export interface KindScreen<Shown extends Cue = Cue> {
  Prompt: ComponentType<PromptProps<Shown>>;
  /** What to do, for a question with choices and for one without. */
  tasks(): { pick: string; type: string };
  /** Replaces the field. */
  Pad?: ComponentType<Props & { cue: Shown }>;
  /** What a screen reader hears in the prompt's language. Left out, the prompt and its hint. */
  readOut?(cue: Shown, lang: string | null): string;
}
