import { MAX_BACKUP_BYTES } from '../../../storage/exchange/backup';
import { defineStrings, formatNumber } from '../../../ui';

const MAX_MB = MAX_BACKUP_BYTES / 1e6;

export const strings = defineStrings({
  en: {
    title: 'Backup',
    intro:
      'Your name, saves, pictures, word lists and progress live only in this browser, which may clear them. An installed app has a storage of its own. A backup file carries everything across.',
    export: 'Export',
    import: 'Import',
    file: 'Backup file',
    erase: 'Erase everything',
    exported: (count: number) => `Exported your settings and saved items (${formatNumber(count)}).`,
    offered: 'The backup is safe only once you have shared or copied it.',
    leftOut: (count: number) =>
      `Items that are damaged or from a newer version stay on this device and are not in the file (${formatNumber(count)}).`,
    incomplete: 'Storage did not answer, so the file may lack older items.',
    importQuestion: 'Import this backup?',
    importWarning: (date: string) =>
      `It is from ${date}, and is merged with what you have. Newer work stays.`,
    nothingNew: 'It holds no saved item that is new to this device.',
    kinds: {
      lists: 'Word lists',
      classes: 'Classes',
      reports: 'Reports and homework',
      progress: 'Progress on words',
      pictures: 'Pictures',
      games: 'Saves and results',
    },
    counts: {
      added: (count: number) => `${formatNumber(count)} added`,
      changed: (count: number) => `${formatNumber(count)} changed`,
      deleted: (count: number) => `${formatNumber(count)} deleted`,
      twice: (count: number) => `${formatNumber(count)} changed on both sides and kept twice`,
    },
    wereDeleted: (names: string) => `Deleted here, as it was elsewhere: ${names}.`,
    areBack: (names: string) => `Back again, though it was deleted here: ${names}.`,
    pupilsErased: (name: string, names: string) => `Erased from “${name}”, as elsewhere: ${names}.`,
    pupilsTwice: (name: string, names: string) =>
      `Added to “${name}” both here and elsewhere, and now there twice: ${names}.`,
    rowsOf: (name: string) => `Rows of “${name}”`,
    pupilsOf: (name: string) => `Pupils of “${name}”`,
    more: (count: number) => `and ${formatNumber(count)} more`,
    deletedHere:
      'The backup has things that you have deleted. They stay deleted, unless you choose:',
    restore: {
      lists: 'Bring back lists and rows',
      classes: 'Bring back erased pupils, classes and reports',
      progress: 'Bring back progress on words',
      pictures: 'Bring back pictures',
      games: 'Bring back saves',
    },
    takePreferences: 'Replace my name and settings with the backup’s',
    canUndo: 'You can undo the import until you close or reload the app.',
    undo: 'Undo the import',
    undone: 'The import is undone.',
    partlyUndone: (count: number) =>
      `The import is undone in part. What has changed since stays as it is, and after any change to a class so do all classes (items: ${formatNumber(count)}).`,
    tooLong: (count: number) =>
      `Lists that would have become too long stay as they were (${formatNumber(count)}).`,
    steps: { checking: 'Checking the file…', importing: 'Importing…', finishing: 'Finishing…' },
    count: (done: number, total: number) => `${formatNumber(done)} of ${formatNumber(total)}`,
    imported: 'The backup is imported.',
    kept: (count: number) =>
      `Items that a newer version saved here stay as they were (${formatNumber(count)}).`,
    eraseQuestion: 'Erase everything?',
    eraseWarning:
      'Your name, settings, saves, pictures, word lists and progress are removed from this device for good.',
    unchanged: 'Nothing was changed.',
    problems: {
      foreign: 'This is not a Pixel Parlor backup. A file of word lists opens under “Word lists”.',
      damaged: 'This backup is damaged. Export it again on the device it came from.',
      newer: 'This backup comes from a newer version. Update the app and try again.',
      large: `This file is larger than ${MAX_MB} MB, the limit for a backup.`,
      full: 'Storage is full. Free some space on this device and try again.',
      blocked:
        'This browser refuses to store anything. Allow site data, or leave private browsing.',
      silent: 'Storage does not answer. Close the app’s other tabs, reload and try again.',
      unconfirmed:
        'Storage has not confirmed the change, so either all of it happened or none. Reload and do it again: twice does no harm.',
      interrupted: 'Stopped before the end.',
      playing: 'A game is open, here or in another tab. Leave it first.',
      load: 'A part of the app or the file could not be loaded. Reload the page and try again.',
    },
    where: (name: string) => `The part at fault is “${name}”.`,
  },
  de: {
    title: 'Sicherung',
    intro:
      'Name, Spielstände, Bilder, Wortlisten und Fortschritt liegen nur in diesem Browser, und der darf sie löschen. Eine installierte App hat ihren eigenen Speicher. Eine Sicherung nimmt alles mit.',
    export: 'Exportieren',
    import: 'Importieren',
    file: 'Sicherungsdatei',
    erase: 'Alles löschen',
    exported: (count) => `Einstellungen und Einträge (${formatNumber(count)}) wurden exportiert.`,
    offered: 'Die Sicherung ist erst sicher, wenn du sie geteilt oder kopiert hast.',
    leftOut: (count) =>
      `Beschädigte Einträge und solche aus einer neueren Version bleiben auf diesem Gerät und fehlen in der Datei (${formatNumber(count)}).`,
    incomplete:
      'Der Speicher antwortet nicht, darum fehlen in der Datei vielleicht ältere Einträge.',
    importQuestion: 'Diese Sicherung importieren?',
    importWarning: (date) =>
      `Sie stammt vom ${date} und wird mit deinen Daten zusammengeführt. Neueres bleibt erhalten.`,
    nothingNew: 'Sie enthält keinen Eintrag, der für dieses Gerät neu ist.',
    kinds: {
      lists: 'Wortlisten',
      classes: 'Klassen',
      reports: 'Berichte und Hausaufgaben',
      progress: 'Lernstand',
      pictures: 'Bilder',
      games: 'Spielstände und Ergebnisse',
    },
    counts: {
      added: (count) => `${formatNumber(count)} neu`,
      changed: (count) => `${formatNumber(count)} geändert`,
      deleted: (count) => `${formatNumber(count)} gelöscht`,
      twice: (count) => `${formatNumber(count)} auf beiden Seiten geändert und doppelt behalten`,
    },
    wereDeleted: (names) => `Wie anderswo auch hier gelöscht: ${names}.`,
    areBack: (names) => `Wieder da, obwohl hier gelöscht: ${names}.`,
    pupilsErased: (name, names) => `Wie anderswo aus „${name}“ gelöscht: ${names}.`,
    pupilsTwice: (name, names) =>
      `Hier und anderswo in „${name}“ eingetragen und darum doppelt: ${names}.`,
    rowsOf: (name) => `Zeilen in „${name}“`,
    pupilsOf: (name) => `Namen in „${name}“`,
    more: (count) => `und ${formatNumber(count)} weitere`,
    deletedHere:
      'Die Sicherung enthält Dinge, die du gelöscht hast. Sie bleiben gelöscht, außer du wählst:',
    restore: {
      lists: 'Listen und Zeilen zurückholen',
      classes: 'Gelöschte Namen, Klassen und Berichte zurückholen',
      progress: 'Lernstand zurückholen',
      pictures: 'Bilder zurückholen',
      games: 'Spielstände zurückholen',
    },
    takePreferences: 'Meinen Namen und meine Einstellungen durch die der Sicherung ersetzen',
    canUndo: 'Du kannst den Import zurücknehmen, bis du die App schließt oder neu lädst.',
    undo: 'Import zurücknehmen',
    undone: 'Der Import ist zurückgenommen.',
    partlyUndone: (count) =>
      `Der Import ist zum Teil zurückgenommen. Was sich seitdem geändert hat, bleibt, und nach einer Änderung an einer Klasse bleiben alle Klassen (Einträge: ${formatNumber(count)}).`,
    tooLong: (count) =>
      `Listen, die zu lang geworden wären, bleiben unverändert (${formatNumber(count)}).`,
    steps: {
      checking: 'Datei wird geprüft…',
      importing: 'Import läuft…',
      finishing: 'Gleich fertig…',
    },
    count: (done, total) => `${formatNumber(done)} von ${formatNumber(total)}`,
    imported: 'Die Sicherung ist importiert.',
    kept: (count) =>
      `Einträge, die eine neuere Version hier gespeichert hat, bleiben unverändert (${formatNumber(count)}).`,
    eraseQuestion: 'Alles löschen?',
    eraseWarning:
      'Name, Einstellungen, Spielstände, Bilder, Wortlisten und Fortschritt werden endgültig von diesem Gerät entfernt.',
    unchanged: 'Es wurde nichts geändert.',
    problems: {
      foreign:
        'Das ist keine Sicherung von Pixel Parlor. Eine Datei mit Wortlisten öffnest du unter „Wortlisten“.',
      damaged:
        'Diese Sicherung ist beschädigt. Exportiere sie auf dem ursprünglichen Gerät noch einmal.',
      newer:
        'Diese Sicherung stammt aus einer neueren Version. Aktualisiere die App und versuche es erneut.',
      large: `Diese Datei ist größer als ${MAX_MB} MB, die Grenze für eine Sicherung.`,
      full: 'Der Speicher ist voll. Schaffe Platz auf diesem Gerät und versuche es erneut.',
      blocked:
        'Dieser Browser speichert nichts. Erlaube Websitedaten oder verlasse den privaten Modus.',
      silent:
        'Der Speicher antwortet nicht. Schließe andere Tabs der App, lade neu und versuche es erneut.',
      unconfirmed:
        'Der Speicher hat die Änderung nicht bestätigt: Sie ist ganz oder gar nicht geschehen. Lade neu und wiederhole sie, zweimal schadet nicht.',
      interrupted: 'Vor dem Ende abgebrochen.',
      playing: 'Hier oder in einem anderen Tab ist ein Spiel offen. Verlasse es zuerst.',
      load: 'Ein Teil der App oder die Datei ließ sich nicht laden. Lade die Seite neu und versuche es erneut.',
    },
    where: (name) => `Es liegt am Teil „${name}“.`,
  },
});
