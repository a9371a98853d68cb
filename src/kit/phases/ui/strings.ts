import { defineStrings, plural } from '../../../ui';

export const strings = defineStrings({
  en: {
    send: 'Send',
    suggest: 'Suggest one',
    left: (count: number) => plural(count, '# character left', '# characters left'),
    hidden: 'Hidden',
    hide: 'Hide for everyone',
    show: 'Show to everyone',
    riddle: 'While you wait: what is this?',
    done: (done: number, all: number) => `${done} of ${all} done`,
    next: 'Next',
  },
  de: {
    send: 'Senden',
    suggest: 'Vorschlag',
    left: (count) => plural(count, 'Noch # Zeichen', 'Noch # Zeichen'),
    hidden: 'Ausgeblendet',
    hide: 'Für alle ausblenden',
    show: 'Allen zeigen',
    riddle: 'Rate mal: Was wird das?',
    done: (done, all) => `${done} von ${all} fertig`,
    next: 'Weiter',
  },
});
