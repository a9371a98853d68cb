import { defineStrings } from '../../../ui';

export const strings = defineStrings({
  en: {
    title: 'A copy outside the browser',
    risk: 'This browser has not promised to keep your things.',
    safari: 'Safari clears them after a week without a visit.',
    installHelps: 'The installed app is safer.',
    afterLesson: 'So closing a lesson also saves its class as a file.',
    last: {
      file: (date: string) => `Last copy: ${date}, as a file.`,
      device: (date: string) => `Last copy: ${date}, to your other device.`,
    },
    never: 'No copy has been made yet.',
    notAll: 'Not every class has a copy yet.',
    saveClass: 'Save the class as a file',
    backup: 'Make a backup',
    saved: (name: string) => `${name} is in your downloads. Import, in Settings, reads it.`,
    savedAfterLesson: (name: string) =>
      `This browser may clear its data, so ${name} is also in your downloads.`,
    notSaved: 'The class could not be read, so no file was saved. Try again on its page.',
  },
  de: {
    title: 'Eine Kopie außerhalb des Browsers',
    risk: 'Dieser Browser hat nicht zugesagt, deine Sachen zu behalten.',
    safari: 'Safari löscht sie nach einer Woche ohne Besuch.',
    installHelps: 'Die installierte App ist sicherer.',
    afterLesson: 'Deshalb wird am Ende einer Stunde die Klasse auch als Datei gespeichert.',
    last: {
      file: (date) => `Letzte Kopie: ${date}, als Datei.`,
      device: (date) => `Letzte Kopie: ${date}, auf dein anderes Gerät.`,
    },
    never: 'Es gibt noch keine Kopie.',
    notAll: 'Noch nicht jede Klasse hat eine Kopie.',
    saveClass: 'Klasse als Datei speichern',
    backup: 'Sicherung machen',
    saved: (name) =>
      `${name} liegt in deinen Downloads. Importieren in den Einstellungen liest die Datei.`,
    savedAfterLesson: (name) =>
      `Dieser Browser kann seine Daten löschen, deshalb liegt ${name} auch in deinen Downloads.`,
    notSaved:
      'Die Klasse ließ sich nicht lesen, deshalb gibt es keine Datei. Versuche es auf ihrer Seite noch einmal.',
  },
});
