import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Quick play',
    hint: 'With strangers',
  },
  de: {
    name: 'Schnelles Spiel',
    hint: 'Mit Fremden',
  },
});
