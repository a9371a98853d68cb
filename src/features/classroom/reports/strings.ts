import type { SavedReport } from '../shelves/reports';
import { defineStrings, language, percentage } from '../../../ui';
import type { Score } from '../../../words/reports/gradebook';
import { modeName } from '../../../shell/modes/names';

export const strings = defineStrings({
  en: {
    report: 'Report',
    print: 'Print',
    excel: 'Export for Excel',
    csv: 'Export as CSV',
    notExported: 'The file could not be made. Reload the page and try again.',
    byPlayer: 'By player',
    byWord: 'By word',
    playerColumns: [
      ...['Place', 'Player', 'Score', 'Right', 'Wrong', 'No answer'],
      ...['Answer time (ms)', 'Missed words'],
    ],
    wordColumns: ['Word', 'Translation', 'Right', 'Wrong', 'No answer', 'Missed by'],
    typed: 'Typed',
    time: 'Time',
    inAll: (share: string) => `${share} right`,
    answers: 'Check answers',
    aboutAnswers:
      'What you decide holds for everyone who gave that answer, and every figure follows.',
    atSecondTry: (name: string) => `${name} (second try)`,
    noneAsked: 'No pupil was asked a word. Bots do not count.',
    date: 'Date',
    game: 'Game',
    list: 'List',
    name: 'Name',
    word: 'Word',
    answer: 'Answer',
    outcome: 'First try',
    tries: 'Tries',
    right: 'Right',
    asked: 'Asked',
    source: 'Source',
    guest: 'guest',
    builtIn: 'Built-in words',
    grid: 'Pupils by words',
    overTheWeeks: 'Over the weeks',
    latest: (count: number) =>
      `Right at the first try, in all and in the latest ${count} games. A name leads to all of them.`,
    all: 'In all',
    games: 'Games',
    noGames: 'No game has been played yet.',
    showAll: (count: number) => `Show all ${count}`,
    hardest: 'Hardest words',
    missedBy: 'Missed',
    of: (part: number, whole: number) => `${part} of ${whole}`,
    given: 'Wrong answers given',
    noneMissed: 'No word was missed.',
    teachAgain: 'Teach these again',
    again: (name: string) => `Again: ${name}`,
    listMade: (name: string) => `Saved the list “${name}”`,
    notThere: (names: string) => `Did not play: ${names}`,
    outcomes: {
      right: 'Right',
      forgiven: 'Small mistake, forgiven',
      wrong: 'Wrong',
      silent: 'No answer',
      absent: 'Absent',
      'team-right': 'Team-mate was right',
      'team-wrong': 'Team-mate was wrong',
    },
    mended: 'Missed, then right',
    mendedNearly: 'Missed, then a small mistake',
    notAsked: 'Not asked',
    delete: 'Delete this report',
    deleteQuestion: 'Delete this report?',
    deleteWarning: 'Its answers are gone from this device for good.',
  },
  de: {
    report: 'Bericht',
    print: 'Drucken',
    excel: 'Für Excel exportieren',
    csv: 'Als CSV exportieren',
    notExported:
      'Die Datei ließ sich nicht erstellen. Lade die Seite neu und versuch es noch einmal.',
    byPlayer: 'Nach Spielern',
    byWord: 'Nach Wörtern',
    playerColumns: [
      ...['Platz', 'Spieler', 'Punkte', 'Richtig', 'Falsch', 'Keine Antwort'],
      ...['Antwortzeit (ms)', 'Verpasste Wörter'],
    ],
    wordColumns: ['Wort', 'Übersetzung', 'Richtig', 'Falsch', 'Keine Antwort', 'Verpasst von'],
    typed: 'Geschrieben',
    time: 'Uhrzeit',
    inAll: (share) => `${share} richtig`,
    answers: 'Antworten prüfen',
    aboutAnswers:
      'Deine Entscheidung gilt für alle, die so geantwortet haben, und alle Zahlen folgen ihr.',
    atSecondTry: (name) => `${name} (zweiter Versuch)`,
    noneAsked: 'Niemand wurde ein Wort gefragt. Bots zählen nicht.',
    date: 'Datum',
    game: 'Spiel',
    list: 'Liste',
    name: 'Name',
    word: 'Wort',
    answer: 'Antwort',
    outcome: 'Erster Versuch',
    tries: 'Versuche',
    right: 'Richtig',
    asked: 'Gefragt',
    source: 'Quelle',
    guest: 'Gast',
    builtIn: 'Eingebaute Wörter',
    grid: 'Wer welches Wort konnte',
    overTheWeeks: 'Über die Wochen',
    latest: (count) =>
      `Beim ersten Versuch richtig, insgesamt und in den letzten ${count} Spielen. Ein Name führt zu allen.`,
    all: 'Gesamt',
    games: 'Spiele',
    noGames: 'Es wurde noch nichts gespielt.',
    showAll: (count) => `Alle ${count} zeigen`,
    hardest: 'Schwierigste Wörter',
    missedBy: 'Verfehlt',
    of: (part, whole) => `${part} von ${whole}`,
    given: 'Falsche Antworten',
    noneMissed: 'Kein Wort wurde verfehlt.',
    teachAgain: 'Diese wiederholen',
    again: (name) => `Wiederholung: ${name}`,
    listMade: (name) => `Liste „${name}“ gespeichert`,
    notThere: (names) => `Nicht mitgespielt: ${names}`,
    outcomes: {
      right: 'Richtig',
      forgiven: 'Kleiner Fehler, verziehen',
      wrong: 'Falsch',
      silent: 'Keine Antwort',
      absent: 'Abwesend',
      'team-right': 'Jemand im Team lag richtig',
      'team-wrong': 'Jemand im Team lag falsch',
    },
    mended: 'Erst verfehlt, dann richtig',
    mendedNearly: 'Erst verfehlt, dann ein kleiner Fehler',
    notAsked: 'Nicht gefragt',
    delete: 'Diesen Bericht löschen',
    deleteQuestion: 'Diesen Bericht löschen?',
    deleteWarning: 'Seine Antworten verschwinden für immer von diesem Gerät.',
  },
});

export const percentOf = ({ right, asked }: Score): string =>
  asked > 0 ? `${percentage(right, asked)} %` : '–';

const DATES = {
  en: new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }),
  de: new Intl.DateTimeFormat('de', { dateStyle: 'medium' }),
};

export const dateOf = (at: number): string => DATES[language.value].format(at);

const MOMENTS = {
  en: new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  de: new Intl.DateTimeFormat('de', { dateStyle: 'medium', timeStyle: 'short' }),
};

/** With the time, since a day has several games. */
export const momentOf = (at: number): string => MOMENTS[language.value].format(at);

export const gameOf = ({ mode }: SavedReport): string => modeName(mode);

export const listOf = ({ listName }: SavedReport): string => listName ?? strings().builtIn;
