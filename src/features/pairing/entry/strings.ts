import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Pair by QR code',
  },
  de: {
    name: 'Per QR-Code koppeln',
  },
});
