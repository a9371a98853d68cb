import { defineStrings, formatNumber, plural } from '../../../ui';
import { MIN_LIST_ANSWERS } from '../../../words/list';

const TERMS_NAMED = 5;

export const firstOf = (terms: string[]): string =>
  terms.slice(0, TERMS_NAMED).join(', ') + (terms.length > TERMS_NAMED ? ', …' : '');

export const strings = defineStrings({
  en: {
    title: 'Word lists',
    intro: 'Bring your own words to study, or to play in any word game and in Pixel Guesser.',
    yours: 'Your lists',
    term: 'Term',
    translation: 'Translation',
    name: 'List name',
    untitled: 'My words',
    swap: 'Swap columns',
    save: 'Save list',
    cancel: 'Cancel',
    saved: (name: string) => `Saved “${name}”`,
    keptTwice: (name: string, terms: string[]) =>
      `In “${name}”, ${plural(terms.length, '# row was', '# rows were')} also changed elsewhere (${firstOf(terms)}). Both versions are kept: delete the one that you do not want.`,
    notSaved:
      'This device cannot save right now. The list lasts until you close the app: export it to keep it.',
    notDeleted: 'This device cannot save right now, so the list may come back.',
    words: (n: number) => plural(n, '# word', '# words'),
    range: (from: number, to: number, of: number) =>
      `${formatNumber(from)}–${formatNumber(to)} of ${formatNumber(of)}`,
    previous: 'Previous page',
    next: 'Next page',
    edit: 'Edit',
    export: 'Export',
    delete: 'Delete',
    editing: 'Edit list',
    confirmDelete: (name: string) =>
      `Delete “${name}” and your progress on its words? This cannot be undone.`,
    damaged: 'A list that is damaged',
    newer: 'A list from a newer version. Update the app to open it.',
    search: 'Find a word',
    addRow: 'Add a word',
    removeRow: (n: number) => `Remove row ${n}`,
    tooFewAnswers: `A list needs at least ${MIN_LIST_ANSWERS} different translations, one for each choice in a question.`,
    halfEmpty: (n: number) => `Row ${n} needs both a term and a translation.`,
    study: 'Study',
    play: 'Play',
    chooseGame: (name: string) => `Play “${name}”`,
    nameLanguages: 'Name its languages',
    whyLanguages: 'With its languages, a list is spoken and offers their special letters.',
    termLanguage: 'Terms in',
    translationLanguage: 'Translations in',
    noLanguage: 'Not named',
    wrongAnswer: (row: number, place: number) => `Wrong answer ${place} of row ${row}`,
    wrongPlaceholder: 'Wrong answer',
    addWrong: (row: number) => `Add a wrong answer to row ${row}`,
    aboutWrong:
      'The + gives a row wrong answers of its own. It is then a quiz question, and always asked with those.',
    wrongIsRight: (row: number) => `Row ${row} has its right answer among the wrong ones.`,
  },
  de: {
    title: 'Wortlisten',
    intro: 'Bring eigene Wörter mit: zum Lernen, für alle Wortspiele und für Pixel Guesser.',
    yours: 'Deine Listen',
    term: 'Begriff',
    translation: 'Übersetzung',
    name: 'Name der Liste',
    untitled: 'Meine Wörter',
    swap: 'Spalten tauschen',
    save: 'Liste speichern',
    cancel: 'Abbrechen',
    saved: (name) => `„${name}“ gespeichert`,
    keptTwice: (name, terms) =>
      `In „${name}“ ${plural(terms.length, 'wurde # Zeile', 'wurden # Zeilen')} auch anderswo geändert (${firstOf(terms)}). Beide Fassungen bleiben: Lösche die, die du nicht willst.`,
    notSaved:
      'Dieses Gerät kann gerade nicht speichern. Die Liste bleibt, bis du die App schließt: Exportiere sie, um sie zu behalten.',
    notDeleted: 'Dieses Gerät kann gerade nicht speichern, daher kann die Liste wiederkommen.',
    words: (n) => plural(n, '# Wort', '# Wörter'),
    range: (from, to, of) => `${formatNumber(from)}–${formatNumber(to)} von ${formatNumber(of)}`,
    previous: 'Vorige Seite',
    next: 'Nächste Seite',
    edit: 'Bearbeiten',
    export: 'Exportieren',
    delete: 'Löschen',
    editing: 'Liste bearbeiten',
    confirmDelete: (name) =>
      `„${name}“ und deinen Lernstand dazu löschen? Das lässt sich nicht rückgängig machen.`,
    damaged: 'Eine beschädigte Liste',
    newer: 'Eine Liste aus einer neueren Version. Aktualisiere die App, um sie zu öffnen.',
    search: 'Wort suchen',
    addRow: 'Wort hinzufügen',
    removeRow: (n) => `Zeile ${n} entfernen`,
    tooFewAnswers: `Eine Liste braucht mindestens ${MIN_LIST_ANSWERS} verschiedene Übersetzungen, eine für jede Antwort einer Frage.`,
    halfEmpty: (n) => `Zeile ${n} braucht einen Begriff und eine Übersetzung.`,
    study: 'Lernen',
    play: 'Spielen',
    chooseGame: (name) => `„${name}“ spielen`,
    nameLanguages: 'Sprachen angeben',
    whyLanguages:
      'Mit ihren Sprachen wird eine Liste vorgelesen und bietet deren Sonderzeichen an.',
    termLanguage: 'Begriffe auf',
    translationLanguage: 'Übersetzungen auf',
    noLanguage: 'Keine Angabe',
    wrongAnswer: (row, place) => `Falsche Antwort ${place} in Zeile ${row}`,
    wrongPlaceholder: 'Falsche Antwort',
    addWrong: (row) => `Falsche Antwort zu Zeile ${row} hinzufügen`,
    aboutWrong:
      'Mit + bekommt eine Zeile eigene falsche Antworten. Sie ist dann eine Quizfrage und wird immer mit diesen gestellt.',
    wrongIsRight: (row) => `In Zeile ${row} steht die richtige Antwort auch bei den falschen.`,
  },
});
