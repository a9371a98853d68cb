import { defineStrings } from '../../../ui';

export const strings = defineStrings({
  en: {
    hide: 'Hide for everyone',
    show: 'Show to everyone',
  },
  de: {
    hide: 'Für alle ausblenden',
    show: 'Allen zeigen',
  },
});
