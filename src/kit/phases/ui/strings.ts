import { defineStrings } from '../../../ui';

export const strings = defineStrings({
  en: {
    guess: 'While you wait: what is this?',
    done: (done: number, all: number) => `${done} of ${all} done`,
    next: 'Next',
  },
  de: {
    guess: 'Rate mal: Was wird das?',
    done: (done, all) => `${done} von ${all} fertig`,
    next: 'Weiter',
  },
});
