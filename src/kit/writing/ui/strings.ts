import { defineStrings, plural } from '../../../ui';

export const strings = defineStrings({
  en: {
    send: 'Send',
    suggest: 'Suggest one',
    left: (count: number) => plural(count, '# character left', '# characters left'),
    hidden: 'Hidden',
  },
  de: {
    send: 'Senden',
    suggest: 'Vorschlag',
    left: (count) => plural(count, 'Noch # Zeichen', 'Noch # Zeichen'),
    hidden: 'Ausgeblendet',
  },
});
