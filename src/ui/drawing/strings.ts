import type { EngineRefusal, Localised } from '../../engine';
import { MIN_PAINTED } from '../../pixels/picture';
import { MIN_DRAW_MS, type SubmissionRefusal } from '../../pixels/submission';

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
