import { defineStrings } from '../../../ui';

export const strings = defineStrings({
  en: {
    idle: 'Still there? Tap anywhere within a minute to keep your seat.',
  },
  de: {
    idle: 'Noch da? Tippe innerhalb einer Minute irgendwohin, um deinen Platz zu behalten.',
  },
});
