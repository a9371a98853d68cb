import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Big screen',
    hint: 'On a TV or laptop',
  },
  de: {
    name: 'Großer Bildschirm',
    hint: 'TV oder Laptop',
  },
});
