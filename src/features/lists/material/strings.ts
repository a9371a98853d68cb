import { defineStrings, plural } from '../../../ui';
import { MAX_FILE_BYTES, MAX_LISTS } from './file';

const MAX_MB = MAX_FILE_BYTES / 1e6;

export const strings = defineStrings({
  en: {
    give: 'Lists for a colleague',
    holds:
      'One file with the lists that you tick, and nothing about pupils or progress. Your colleague picks it under “Word lists”.',
    all: 'All',
    save: (count: number) => plural(count, 'Save # list as a file', 'Save # lists as one file'),
    fileName: 'word-lists',
    tooMuch: `One file takes ${MAX_LISTS} lists and ${MAX_MB} MB. Tick fewer.`,
    offer: 'Lists in this file',
    keep: (count: number) => plural(count, 'Keep # list', 'Keep # lists'),
    kept: (count: number) => plural(count, '# list is', '# lists are') + ' in your word lists.',
    notKept: (count: number) =>
      `${plural(count, '# list', '# lists')} could not be saved. Free some space, or leave private browsing.`,
    problems: {
      damaged: 'This file of lists is damaged or cut off. Ask for it again.',
      'too-large': `This file holds too much. It may have ${MAX_LISTS} lists and ${MAX_MB} MB.`,
      newer:
        'This file needs a newer version. Update the app on its home screen, then pick it again.',
    },
  },
  de: {
    give: 'Listen fürs Kollegium',
    holds:
      'Eine Datei mit den Listen, die du auswählst, ohne Namen und Lernstände. Wer sie bekommt, öffnet sie unter „Wortlisten“.',
    all: 'Alle',
    save: (count) => plural(count, '# Liste als Datei speichern', '# Listen als Datei speichern'),
    fileName: 'wortlisten',
    tooMuch: `In eine Datei passen ${MAX_LISTS} Listen und ${MAX_MB} MB. Wähle weniger.`,
    offer: 'Listen in dieser Datei',
    keep: (count) => plural(count, '# Liste behalten', '# Listen behalten'),
    kept: (count) => plural(count, '# Liste ist', '# Listen sind') + ' in deinen Wortlisten.',
    notKept: (count) =>
      `${plural(count, '# Liste ließ', '# Listen ließen')} sich nicht speichern. Schaffe Platz oder verlasse den privaten Modus.`,
    problems: {
      damaged:
        'Diese Datei mit Listen ist beschädigt oder abgeschnitten. Lass sie dir neu schicken.',
      'too-large': `Diese Datei enthält zu viel. Erlaubt sind ${MAX_LISTS} Listen und ${MAX_MB} MB.`,
      newer:
        'Diese Datei braucht eine neuere Version. Aktualisiere die App auf ihrer Startseite und wähle sie dann neu.',
    },
  },
});
