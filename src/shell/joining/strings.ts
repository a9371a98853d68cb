import { defineStrings } from '../../ui/basics';

export const strings = defineStrings({
  en: {
    code: 'Room code',
    join: 'Join',
    badCode: 'A room code has four characters. A pasted link works too.',
  },
  de: {
    code: 'Raumcode',
    join: 'Beitreten',
    badCode: 'Ein Raumcode hat vier Zeichen. Ein eingefügter Link geht auch.',
  },
});
