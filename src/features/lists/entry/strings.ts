import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Word lists',
  },
  de: {
    name: 'Wortlisten',
  },
});
