import type { ComponentType } from 'preact';
import type { ScreenProps } from '../../../../../kit/screens';
import type { ResultsProps } from '../../../../../kit/results/ui';
import type { Action } from '../../model/state';
import type { View } from '../../model/view';

export type Props<Shown = unknown> = ScreenProps<View<Shown>, Action>;

/** What a game's results have in place of the usual. */
export interface Finale extends Pick<
  ResultsProps,
  'title' | 'note' | 'scene' | 'cheers' | 'children'
> {
  /** Replaces the heading of the missed words. */
  missedTitle?: string;
  /** Takes over from the flashcards that "Practise these" opens. */
  onPractise?(): void;
}

/** What makes one word game's screens its own. */
export interface WordScreens<Shown = unknown> {
  /** The game's id, which picks its colours. */
  id: string;
  /** The scene above or beside the word. */
  Stage: ComponentType<Props<Shown>>;
  /** Where the match stands, such as "Word 3/10". */
  heading(view: View<Shown>): string;
  /** The line under the choices. Left out or null, the usual one. */
  status?(props: Props<Shown>): string | null;
  /** Replaces the phase's own timer. Null hides it. */
  clock?(view: View<Shown>): { endsAt: number; totalMs: number } | null;
  controls?: {
    /** Left out, everyone who is still in. */
    mayAnswer?(props: Props<Shown>): boolean;
    /** Replaces the choices, or the field. */
    Pad?: ComponentType<Props<Shown>>;
    /** Goes beside the status line. */
    Extra?: ComponentType<Props<Shown>>;
    /** Goes at the end of the heading's line, far from where answers are tapped. */
    Exit?: ComponentType<Props<Shown>>;
  };
  /** The whole screen in the phases `teams` and `tables`. */
  AtTables?: ComponentType<Props<Shown>>;
  finale?(props: Props<Shown>): Finale;
}
