import { defineStrings, formatNumber } from '../base/language';

export const strings = defineStrings({
  en: {
    known: (known: number, all: number) => `${formatNumber(known)} of ${formatNumber(all)} known`,
    knowledge: { learning: 'Still learning', new: 'Not yet asked', known: 'Known' },
    rule: 'A word is known once you have typed it right, or picked it right twice running.',
    more: 'Show more',
    direction: 'Ask',
    directions: { forwards: 'Forwards', backwards: 'Backwards', mixed: 'Both ways' },
  },
  de: {
    known: (known, all) => `${formatNumber(known)} von ${formatNumber(all)} gewusst`,
    knowledge: { learning: 'Noch unsicher', new: 'Noch nicht gefragt', known: 'Gewusst' },
    rule: 'Ein Wort gilt als gewusst, wenn du es richtig geschrieben oder zweimal nacheinander richtig gewählt hast.',
    more: 'Mehr zeigen',
    direction: 'Abfragen',
    directions: { forwards: 'Vorwärts', backwards: 'Rückwärts', mixed: 'Gemischt' },
  },
});
