import type { ComponentChildren, ComponentType } from 'preact';
import type { SeatId } from '../../../engine';
import type { ModeUi, ScreenProps } from '../../screens';
import type { During } from '../schema';

/** A phase's screen, and what a screen reader hears when the phase begins. */
type PhaseUi<View, Action> = [
  Screen: ComponentType<ScreenProps<View, Action>>,
  announce: (view: View, me: SeatId | null) => ComponentChildren,
];

/**
 * A mode's `Screen` and `announce`. `name` is the class of the game's root, or null for screens that
 * bring their own. A screen starts afresh with each phase, and whenever `keyOf` changes.
 */
export function phaseScreens<View extends { phase: string }, Action>(
  name: string | null,
  phases: { [Name in View['phase']]: PhaseUi<During<View, Name>, Action> },
  keyOf: (view: View) => unknown = () => '',
): Pick<ModeUi<View, Action>, 'Screen' | 'announce'> {
  const uiOf = ({ phase }: View) => phases[phase as View['phase']] as PhaseUi<View, Action>;
  return {
    Screen(props) {
      const [Screen] = uiOf(props.view);
      const screen = <Screen key={`${props.view.phase} ${keyOf(props.view)}`} {...props} />;
      return name === null ? screen : <div class={`phase ${name}`}>{screen}</div>;
    },
    announce: (view, me) => uiOf(view)[1](view, me),
  };
}
