import type { EngineRefusal, Localised } from '../../engine';
import { MIN_PAINTED } from '../../pixels/picture';
import { MIN_DRAW_MS, type SubmissionRefusal } from '../../pixels/submission';
import { defineStrings, plural } from '../base/language';

export const strings = defineStrings({
  en: {
    colours: 'Colours',
    tools: 'Tools',
    brush: 'Brush',
    thick: 'Thick brush',
    zoom: 'Zoom',
    zoomWhere: 'Tap where to zoom in',
    zoomed: 'zoomed in',
    thickened: 'thick',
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
    orLeftOut: 'or your picture will not count!',
    tooFew: 'Time is up: too few cells',
    leftOut: `Your picture did not count: it had fewer than ${MIN_PAINTED} cells when the time was up.`,
    done: (done: number, all: number) => `${done} of ${all} done`,
  },
  de: {
    colours: 'Farben',
    tools: 'Werkzeuge',
    brush: 'Pinsel',
    thick: 'Dicker Pinsel',
    zoom: 'Lupe',
    zoomWhere: 'Tippe, wo du vergrößern willst',
    zoomed: 'vergrößert',
    thickened: 'dick',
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
    orLeftOut: 'sonst zählt dein Bild nicht!',
    tooFew: 'Zeit um: zu wenige Felder',
    leftOut: `Dein Bild zählt nicht: Am Ende der Zeit hatte es weniger als ${MIN_PAINTED} Felder.`,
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
  'wrong-size': {
    en: 'This picture is for another canvas. Reload the page.',
    de: 'Das Bild passt nicht zur Leinwand. Lade die Seite neu.',
  },
  'not-drawing': { en: 'You are watching this round.', de: 'In dieser Runde schaust du zu.' },
};
