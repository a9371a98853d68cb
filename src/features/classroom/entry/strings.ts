import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Classes',
  },
  de: {
    name: 'Klassen',
  },
});
