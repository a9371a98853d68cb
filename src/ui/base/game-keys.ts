// Space and Enter are keys of some games, and also press whichever control has the focus. A click
// leaves the focus on its control, though the player has turned back to the game.

const CONTROLS = 'button:enabled, a, summary';

const controlOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest?.<HTMLElement>(CONTROLS) ?? null;

/** What was clicked since the last Tab. All of it counts, because a dialog gives the focus back to its opener. */
let clicked = new WeakSet<Element>();

function note(event: Event): void {
  const control = controlOf(event);
  if ((event as KeyboardEvent).key === 'Tab') clicked = new WeakSet();
  else if (control && event.type === 'pointerdown') clicked.add(control);
}
for (const type of ['pointerdown', 'keydown']) globalThis.addEventListener?.(type, note, true);

/** Keeps the browser from acting on this key, and takes the focus away so that the next presses no control. */
export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  controlOf(event)?.blur();
}

/** Whether this key presses a control that the player has reached by keyboard. */
export function pressesControl(event: KeyboardEvent): boolean {
  const control = controlOf(event);
  return !!control && !clicked.has(control) && [' ', 'Enter'].includes(event.key);
}
