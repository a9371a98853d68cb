import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Gallery',
  },
  de: {
    name: 'Galerie',
  },
});
