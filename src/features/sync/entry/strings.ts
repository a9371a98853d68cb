import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Sync with your other device',
    bringAlong: 'Bring your things along',
  },
  de: {
    name: 'Mit deinem anderen Gerät abgleichen',
    bringAlong: 'Deine Sachen mitnehmen',
  },
});
