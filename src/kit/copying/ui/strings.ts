import { art } from '../../../pixels/art';
import { MIN_PAINTED } from '../../../pixels/picture';
import { defineStrings, formatNumber, plural } from '../../../ui';

/** An accuracy is never rounded up, so that 79.7% cannot show as the 80% that it missed. */
const roundedDown = (accuracy: number, digits = 1): number =>
  Math.floor(accuracy * 10 ** digits + 1e-9) / 10 ** digits;

export const shared = defineStrings({
  en: {
    round: (round: number) => `Round ${round}`,
    getReady: 'Get ready.',
    memorise: 'Memorise this!',
    memoriseHint: 'Every cell and every colour counts.',
    draw: 'Draw it from memory',
    drawing: 'Drawing from memory…',
    original: 'Original',
    strict: 'Strict',
    busy: 'Drawing',
    done: 'Done',
    doneCount: (done: number, all: number) => `${done} of ${all} done`,
    percent: (accuracy: number, digits?: number) =>
      `${formatNumber(roundedDown(accuracy, digits))}%`,
    seconds: (ms: number, digits?: number) => `${formatNumber(ms / 1000, digits)} s`,
    wrong: (cells: number) => (cells === 0 ? 'Perfect' : `${cells} wrong`),
    blank: `Under ${MIN_PAINTED} cells scores 0`,
    cells: (count: number) => plural(count, '# cell', '# cells'),
    veiled: 'The pictures are still veiled.',
    copyBy: (name: string) => `Copy by ${name}`,
    hideForAll: 'Hide for everyone',
  },
  de: {
    round: (round) => `Runde ${round}`,
    getReady: 'Mach dich bereit.',
    memorise: 'Merk dir das!',
    memoriseHint: 'Jedes Feld und jede Farbe zählt.',
    draw: 'Zeichne es aus dem Kopf',
    drawing: 'Alle zeichnen aus dem Kopf…',
    original: 'Original',
    strict: 'Streng',
    busy: 'Zeichnet',
    done: 'Fertig',
    doneCount: (done, all) => `${done} von ${all} fertig`,
    percent: (accuracy, digits) => `${formatNumber(roundedDown(accuracy, digits))} %`,
    seconds: (ms, digits) => `${formatNumber(ms / 1000, digits)} s`,
    wrong: (cells) => (cells === 0 ? 'Perfekt' : `${cells} falsch`),
    blank: `Unter ${MIN_PAINTED} Feldern zählt es 0`,
    cells: (count) => plural(count, '# Feld', '# Felder'),
    veiled: 'Die Bilder sind noch verdeckt.',
    copyBy: (name) => `Kopie von ${name}`,
    hideForAll: 'Für alle ausblenden',
  },
});

export const PENCIL = art(
  '......I. .....SII ....YYS. ...YYA.. ..YYA... .WYA.... .WW..... E.......',
);

export const EYE = art('........ ..WWWW.. .WWBBWW. WWBKKBWW WWBKKBWW .WWBBWW. ..WWWW.. ........');

export const TROPHY = art(
  'YYYYYYYA Y.YWYA.A Y.YWYA.A .YYYYAA. ..YYAA.. ...YA... ...YA... .NNNNNN.',
);
