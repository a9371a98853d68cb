import type { EngineRefusal, Localised } from '../../engine';
import { MIN_PAINTED } from '../../pixels/picture';
import { MIN_DRAW_MS, type SubmissionRefusal } from '../../pixels/submission';
import { defineStrings, plural } from '../language';

export const strings = defineStrings({
  en: {
    colours: 'Colours',
    tools: 'Tools',
    brush: 'Brush',
    eraser: 'Eraser',
    fill: 'Fill',
    mirror: 'Mirror',
    undo: 'Undo',
    redo: 'Redo',
    clear: 'Clear',
    patterns: 'Colour patterns',
    mirrored: 'mirrored',
    keys: 'Arrows move, Space paints, C picks the next colour, E erases.',
    submit: 'Submit',
    sending: 'Sending…',
    submitted: 'Submitted',
    timeUp: 'Time is up',
    paintMore: (cells: number) => `Paint ${plural(cells, '# more cell', '# more cells')}`,
    done: (done: number, all: number) => `${done} of ${all} done`,
  },
  de: {
    colours: 'Farben',
    tools: 'Werkzeuge',
    brush: 'Pinsel',
    eraser: 'Radierer',
    fill: 'Füllen',
    mirror: 'Spiegeln',
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    clear: 'Leeren',
    patterns: 'Farbmuster',
    mirrored: 'gespiegelt',
    keys: 'Pfeile bewegen, Leertaste malt, C wählt die nächste Farbe, E radiert.',
    submit: 'Abgeben',
    sending: 'Wird gesendet…',
    submitted: 'Abgegeben',
    timeUp: 'Die Zeit ist um',
    paintMore: (cells) => `Male noch ${plural(cells, '# Feld', '# Felder')}`,
    done: (done, all) => `${done} von ${all} fertig`,
  },
});

/** For a mode's `refusals`. */
export const DRAWING_REFUSALS: Record<Exclude<SubmissionRefusal, EngineRefusal>, Localised> = {
  'too-few-cells': {
    en: `Paint at least ${MIN_PAINTED} cells first.`,
    de: `Male zuerst mindestens ${MIN_PAINTED} Felder.`,
  },
  'too-early': {
    en: `Take at least ${MIN_DRAW_MS / 1000} seconds, then submit again.`,
    de: `Nimm dir mindestens ${MIN_DRAW_MS / 1000} Sekunden und gib dann noch einmal ab.`,
  },
  'already-submitted': { en: 'Your picture is already in.', de: 'Dein Bild ist schon abgegeben.' },
  'not-drawing': { en: 'You are watching this round.', de: 'In dieser Runde schaust du zu.' },
};
