import type { ComponentType } from 'preact';
import type { LobbyUi, ScreenProps } from '../../../../../kit/screens';
import type { ResultsProps } from '../../../../../kit/results/ui';
import type { Action } from '../../model/state';
import type { View } from '../../model/view';

export type Props<Shown = unknown> = ScreenProps<View<Shown>, Action>;

/** What makes one word mode's screens its own. */
export interface Look<Shown = unknown> {
  /** The mode's id, which picks its colours. */
  id: string;
  /** The scene above or beside the word. */
  Stage: ComponentType<Props<Shown>>;
  /** Where the match stands, such as "Word 3/10". */
  heading(view: View<Shown>): string;
  /** The line under the choices. Left out or null, the usual one. */
  status?(props: Props<Shown>): string | null;
  /** Replaces the choices, or the field. */
  Pad?: ComponentType<Props<Shown>>;
  /** Goes beside the status line. */
  Extra?: ComponentType<Props<Shown>>;
  /** Goes at the end of the heading's line, far from where answers are tapped. */
  Exit?: ComponentType<Props<Shown>>;
  /** Replaces the owner's buttons in the results. */
  Afterwards?: ComponentType<Props<Shown>>;
  /** The whole screen in the phases `teams` and `tables`. */
  Apart?: ComponentType<Props<Shown>>;
  /** Adds to the settings that every word game hides. */
  unusedSettings?: LobbyUi['unusedSettings'];
  /** Left out, everyone who is still in. */
  mayAnswer?(props: Props<Shown>): boolean;
  /** Replaces the phase's own timer. Null hides it. */
  clock?(view: View<Shown>): { endsAt: number; totalMs: number } | null;
  /** Takes over from the flashcards that "Practise these" opens. */
  practise?(props: Props<Shown>): void;
  /** What its results have in place of the usual. */
  finale?(props: Props<Shown>): Pick<ResultsProps, 'title' | 'note' | 'scene' | 'cheers'>;
}
