import { defineStrings } from '../../../ui/basics';

export const strings = defineStrings({
  en: {
    name: 'Party night',
    hint: 'Play for points',
  },
  de: {
    name: 'Spieleabend',
    hint: 'Um Punkte spielen',
  },
});
