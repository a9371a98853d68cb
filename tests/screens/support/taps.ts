// A curious player, who tries whatever a screen offers.
import { language } from '../../../src/ui';
import { machine } from './browser';
import { drawInBothLanguages, flush } from './page';

const SURFACES = '.pixel-canvas, canvas';
const FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';
/** These do something else with each input, so they are tried more often. */
const TAKE_INPUT = `${SURFACES}, ${FIELDS}, select`;
const INPUT_TRIES = 3;
const CONTROLS = `${SURFACES}, button, summary, select, input, textarea`;
const LONG_ROW = 8;
const TEXTS = [
  'cat',
  'la casa',
  'A dog on the moon',
  '?',
  'pirate\nwindmill / Windmühle\n!!!\nA cat in a hat',
];
const KEYS = [
  ['1', 'Digit1'],
  ['2', 'Digit2'],
  [' ', 'Space'],
  ['Enter', 'Enter'],
  ['ArrowLeft', 'ArrowLeft'],
  ['ArrowUp', 'ArrowUp'],
];

const fire = (target, Kind, type, details = {}) =>
  target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...details }));

function swipe(surface) {
  const { random } = machine;
  for (const type of ['pointerdown', 'pointermove', 'pointermove', 'pointerup']) {
    const at = { clientX: random.int(0, 359), clientY: random.int(0, 359) };
    fire(surface, PointerEvent, type, { ...at, pointerId: 1, isPrimary: true, buttons: 1 });
    flush();
  }
}

function enter(field, value) {
  field.value = value;
  fire(field, Event, 'input');
  fire(field, Event, 'change');
  flush();
}

function pressKey() {
  const [key, code] = machine.random.pick(KEYS);
  for (const type of ['keydown', 'keyup']) fire(document.body, KeyboardEvent, type, { key, code });
}

function use(control) {
  const { random } = machine;
  if (control.matches(SURFACES)) swipe(control);
  else if (control.matches('select')) enter(control, random.pick([...control.options]).value);
  else if (control.matches(FIELDS)) {
    enter(control, random.pick(TEXTS));
    if (control.form) fire(control.form, Event, 'submit');
    else fire(control, KeyboardEvent, 'keydown', { key: 'Enter' });
  } else {
    for (const type of ['pointerdown', 'pointerup']) fire(control, PointerEvent, type);
    control.click();
  }
}

/** The same in both languages. The controls of a long row, such as a palette, are all of one kind. */
function kindOf(control) {
  const row = control.parentElement;
  const at = row.children.length > LONG_ROW ? 0 : [...row.children].indexOf(control);
  const { phase } = control.closest('main')?.dataset ?? {};
  return [phase, row.className, control.classList[0], control.classList[1], at].join();
}

export class Tapper {
  private tries = new Map();

  constructor(private root) {}

  /** Whether the screen offers a control that has not been tried yet. */
  get isCurious() {
    return this.controls().some(
      (control) => this.triesOf(control) < (control.matches(TAKE_INPUT) ? INPUT_TRIES : 1),
    );
  }

  /** Uses the control that it has tried least, and now and then a key. */
  tap() {
    const { random } = machine;
    const controls = random.shuffled(this.controls());
    if (controls.length === 0) return;
    const worn = (control) => {
      const tries = this.triesOf(control);
      // Fields come first and a dialog's way out last, since any button may take the screen away.
      if (control.matches('.modal-head *')) return Math.max(tries, 0.9);
      return control.matches(TAKE_INPUT) ? (tries - 1) / INPUT_TRIES : tries;
    };
    const control = controls.reduce((a, b) => (worn(b) < worn(a) ? b : a));
    this.tries.set(kindOf(control), this.triesOf(control) + 1);
    use(control);
    flush();
    if (random.chance(0.2)) pressKey();
    drawInBothLanguages();
  }

  /** Taps the button that says this in English. */
  press(words) {
    language.value = 'en';
    flush();
    const control = this.controls().find((one) =>
      `${one.getAttribute('aria-label')} ${one.textContent}`.includes(words),
    );
    if (!control) throw new Error(`No button says "${words}"`);
    use(control);
    drawInBothLanguages();
  }

  /** Closes the dialogs that it has opened. */
  tidyUp() {
    for (const button of this.root.querySelectorAll('.modal-head button')) button.click();
  }

  private triesOf = (control) => this.tries.get(kindOf(control)) ?? 0;

  /** Those of the game, or of a dialog above it. */
  private controls() {
    const area =
      [...this.root.querySelectorAll('dialog[open]')].at(-1) ??
      this.root.querySelector('.stage:not([inert]), .curtain');
    return [...(area?.querySelectorAll(CONTROLS) ?? [])].filter(({ disabled }) => !disabled);
  }
}
