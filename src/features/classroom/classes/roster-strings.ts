import { defineStrings, plural } from '../../../ui';
import type { Problem } from '../../../words/import/types';

const isTooLarge = (problem: Problem): boolean => problem.startsWith('too-');

export const rosterStrings = defineStrings({
  en: {
    names: 'Pupils, one to a line',
    pickFile: 'Pick a file',
    formats: 'A school export, as Excel or CSV',
    pupils: 'Pupils',
    pupilCount: (count: number) => plural(count, '# pupil', '# pupils'),
    summary: (count: number, left: number) =>
      `${plural(count, '# pupil', '# pupils')}${left ? plural(left, ', # line left out', ', # lines left out') : ''}. Nothing but the names is kept.`,
    addPupils: 'Add pupils',
    nameOf: (place: number) => `Name of pupil ${place}`,
    shortNameOf: (place: number) => `What pupils see of number ${place}`,
    preview: 'Preview',
    youSee: 'You see',
    pupilsSee: 'Pupils see',
    isPupil: 'Keep',
    leftOut: 'Left out',
    sheet: 'Sheet',
    wholeColumn: 'Names',
    firstColumn: 'First names',
    lastColumn: 'Surnames',
    noColumn: 'In the same column',
    surnameFirst: 'The surname comes first',
    severalToALine: 'Several pupils to a line',
    tooMany: (most: number) => `A class can have ${most} pupils. Paste one class at a time.`,
    noNames: 'There is no new name in this.',
    garbled:
      'Some letters are spoilt. Export the list again as Excel, or correct the names after saving.',
    unreadable: 'This could not be opened. Try again, or paste the names.',
    problem: (problem: Problem): string =>
      problem === 'empty'
        ? 'There is nothing in this file.'
        : isTooLarge(problem)
          ? 'This is far too large for one class. Copy its names and paste them here.'
          : 'This kind of file cannot be read. Save it as .xlsx or CSV without a password, or copy its names and paste them here.',
    checkNames: 'Check the names',
    whyCheck:
      'This class was stored as it was pasted. Pupils get only the short names below. Keep these names, and all else is removed. Marks stay.',
    leftOutGo: 'A line that is left out is removed. If it has marks, it stays under a number.',
    keepNames: 'Keep these names',
    standIn: (place: number) => `Pupil ${place}`,
  },
  de: {
    names: 'Namen, einer pro Zeile',
    pickFile: 'Datei wählen',
    formats: 'Ein Export der Schule, als Excel oder CSV',
    pupils: 'Namensliste',
    pupilCount: (count) => plural(count, '# Name', '# Namen'),
    summary: (count, left) =>
      `${plural(count, '# Name', '# Namen')}${left ? plural(left, ', # Zeile ausgelassen', ', # Zeilen ausgelassen') : ''}. Gespeichert werden nur die Namen.`,
    addPupils: 'Namen hinzufügen',
    nameOf: (place) => `Name ${place}`,
    shortNameOf: (place) => `Was die Klasse von Nummer ${place} sieht`,
    preview: 'Vorschau',
    youSee: 'Du siehst',
    pupilsSee: 'Die Klasse sieht',
    isPupil: 'Behalten',
    leftOut: 'Ausgelassen',
    sheet: 'Tabellenblatt',
    wholeColumn: 'Namen',
    firstColumn: 'Vornamen',
    lastColumn: 'Nachnamen',
    noColumn: 'Keine eigene Spalte',
    surnameFirst: 'Der Nachname steht vorn',
    severalToALine: 'Mehrere Namen pro Zeile',
    tooMany: (most) => `Eine Klasse kann ${most} Namen haben. Füge jede Klasse einzeln ein.`,
    noNames: 'Darin steht kein neuer Name.',
    garbled:
      'Einige Buchstaben sind kaputt. Exportiere die Liste noch einmal als Excel, oder korrigiere die Namen nach dem Speichern.',
    unreadable: 'Das ließ sich nicht öffnen. Versuch es noch einmal oder füge die Namen ein.',
    problem: (problem) =>
      problem === 'empty'
        ? 'In dieser Datei steht nichts.'
        : isTooLarge(problem)
          ? 'Das ist viel zu groß für eine Klasse. Kopiere die Namen und füge sie hier ein.'
          : 'Diese Art Datei lässt sich nicht lesen. Speichere sie als .xlsx oder CSV ohne Passwort, oder kopiere die Namen und füge sie hier ein.',
    checkNames: 'Namen prüfen',
    whyCheck:
      'Diese Klasse wurde so gespeichert, wie sie eingefügt wurde. Die Klasse bekommt nur die kurzen Namen unten. Übernimm diese Namen, dann wird alles andere entfernt. Ergebnisse bleiben.',
    leftOutGo:
      'Eine ausgelassene Zeile wird entfernt. Hat sie Ergebnisse, bleibt sie unter einer Nummer.',
    keepNames: 'Diese Namen übernehmen',
    standIn: (place) => `Kind ${place}`,
  },
});
