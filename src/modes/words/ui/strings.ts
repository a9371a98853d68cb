import { defineStrings, plural } from '../../../ui';
import type { RefusalMessages } from '../../screens';
import type { Reason } from '../state';

export const strings = defineStrings({
  en: {
    word: (number: number) => `Word ${number}`,
    wordOf: (number: number, total: number) => `Word ${number}/${total}`,
    parts: {
      noun: 'noun',
      verb: 'verb',
      adjective: 'adjective',
      number: 'number',
      phrase: 'phrase',
    },
    genders: { m: 'masculine', f: 'feminine', n: 'neuter', p: 'plural', s: 'singular' },
    speak: (word: string) => `Say “${word}”`,
    voiceMissing: 'Sounds English? Add this language in your phone’s text-to-speech settings.',
    fromList: 'From a word list',
    choices: 'Choices',
    rightAnswer: 'Right answer',
    wrongAnswer: 'Wrong answer',
    pick: 'Pick the translation',
    lockedIn: (done: number, all: number) =>
      `Locked in. ${done} of ${all} ${plural(done, 'has', 'have')} answered`,
    answered: (done: number, all: number) =>
      `${done} of ${all} ${plural(done, 'has', 'have')} answered`,
    marks: { r: 'Right!', w: 'Wrong!', s: 'Too late!' },
    gotIt: (right: number, all: number) => `${right} of ${all} got it`,
    next: 'Next',
    lives: (lives: number) => `Lives: ${lives}`,
    more: (count: number) => `+${count}`,
    youWin: 'You win!',
    wins: (name: string) => `${name} wins!`,
    yourPlace: (place: number, all: number) => `Your place: ${place} of ${all}`,
    sharedWin: 'A shared win!',
    missed: 'Words you missed',
    hardest: 'The hardest words',
    noneMissed: 'Not one word missed!',
    toReview: 'They wait for you under Review in Single Player Extended.',
    export: 'Export',
    exportTitle: 'Export the results',
    exportHint: 'CSV files for a spreadsheet. The results stay up for five minutes.',
    byPlayer: 'By player',
    byWord: 'By word',
    playerColumns: [
      ...['Place', 'Player', 'Score', 'Right', 'Wrong', 'No answer'],
      ...['Answer time (ms)', 'Missed words'],
    ],
    wordColumns: ['Word', 'Translation', 'Right', 'Wrong', 'No answer', 'Missed by'],
    toLobby: 'Back to the lobby',
    getReady: 'Get ready',
    results: 'Results',
    source: 'Words',
    builtIn: 'Built-in vocabulary',
    listInUse: (words: number) =>
      `${plural(words, '# word', '# words')} to ask. Languages, level and parts of speech do not apply to a list.`,
    listLeftOut: (rows: number) =>
      `Not asked: ${rows} (repeated, spelled like the translation, or short of wrong choices).`,
    noLists: 'To play your own words, add them under “Word lists” on the home screen.',
    credits: 'Where the words come from',
    creditsText:
      'Words and genders: English Wiktionary’s contributors, extracted by Matthias Buchmeier (CC BY-SA 3.0). Selection and levels: The CEFR-J Wordlist Version 1.5, compiled by Yukio Tono, Tokyo University of Foreign Studies. Frequencies: Hermit Dave’s FrequencyWords (CC BY-SA 4.0). Some everyday words are model-written, and no native speaker has reviewed the vocabulary. It is an adaptation, shared under CC BY-SA 4.0.',
    contributors: 'Wiktionary’s contributors',
  },
  de: {
    word: (number) => `Wort ${number}`,
    wordOf: (number, total) => `Wort ${number}/${total}`,
    parts: {
      noun: 'Nomen',
      verb: 'Verb',
      adjective: 'Adjektiv',
      number: 'Zahl',
      phrase: 'Wendung',
    },
    genders: { m: 'maskulin', f: 'feminin', n: 'neutrum', p: 'Plural', s: 'Singular' },
    speak: (word) => `„${word}“ vorlesen`,
    voiceMissing:
      'Klingt es englisch? Lade die Sprache in den Einstellungen zur Sprachausgabe nach.',
    fromList: 'Aus einer Wortliste',
    choices: 'Antworten',
    rightAnswer: 'Richtige Antwort',
    wrongAnswer: 'Falsche Antwort',
    pick: 'Wähle die Übersetzung',
    lockedIn: (done, all) => `Gewählt. ${done} von ${all} ${plural(done, 'ist', 'sind')} fertig`,
    answered: (done, all) => `${done} von ${all} ${plural(done, 'ist', 'sind')} fertig`,
    marks: { r: 'Richtig!', w: 'Falsch!', s: 'Zu spät!' },
    gotIt: (right, all) => `${right} von ${all} richtig`,
    next: 'Weiter',
    lives: (lives) => `Leben: ${lives}`,
    more: (count) => `+${count}`,
    youWin: 'Du gewinnst!',
    wins: (name) => `${name} gewinnt!`,
    yourPlace: (place, all) => `Dein Platz: ${place} von ${all}`,
    sharedWin: 'Ein geteilter Sieg!',
    missed: 'Deine verpassten Wörter',
    hardest: 'Die schwersten Wörter',
    noneMissed: 'Kein Wort verpasst!',
    toReview: 'Sie warten im Vokabeltraining unter „Wiederholen“ auf dich.',
    export: 'Export',
    exportTitle: 'Ergebnisse exportieren',
    exportHint: 'CSV-Dateien für die Tabellenkalkulation. Die Ergebnisse bleiben fünf Minuten.',
    byPlayer: 'Nach Spielern',
    byWord: 'Nach Wörtern',
    playerColumns: [
      ...['Platz', 'Spieler', 'Punkte', 'Richtig', 'Falsch', 'Keine Antwort'],
      ...['Antwortzeit (ms)', 'Verpasste Wörter'],
    ],
    wordColumns: ['Wort', 'Übersetzung', 'Richtig', 'Falsch', 'Keine Antwort', 'Verpasst von'],
    toLobby: 'Zur Lobby',
    getReady: 'Mach dich bereit',
    results: 'Ergebnis',
    source: 'Wörter',
    builtIn: 'Eingebauter Wortschatz',
    listInUse: (words) =>
      `${plural(words, '# Wort', '# Wörter')} zum Abfragen. Sprachen, Niveau und Wortarten gelten für Listen nicht.`,
    listLeftOut: (rows) =>
      `Nicht abgefragt: ${rows} (doppelt, wie die Übersetzung geschrieben oder ohne genug falsche Antworten).`,
    noLists: 'Eigene Wörter legst du auf der Startseite unter „Wortlisten“ an.',
    credits: 'Woher die Wörter stammen',
    creditsText:
      'Wörter und Genus: die Mitwirkenden des englischen Wiktionary, extrahiert von Matthias Buchmeier (CC BY-SA 3.0). Auswahl und Niveaus: The CEFR-J Wordlist Version 1.5, zusammengestellt von Yukio Tono, Tokyo University of Foreign Studies. Häufigkeiten: FrequencyWords von Hermit Dave (CC BY-SA 4.0). Einige Alltagswörter hat ein Sprachmodell geschrieben, und niemand hat den Wortschatz muttersprachlich geprüft. Er ist eine Bearbeitung unter CC BY-SA 4.0.',
    contributors: 'Mitwirkende des Wiktionary',
  },
});

export const REFUSALS: RefusalMessages<Reason> = {
  // The screen shows the answer that counts, and the locked buzzer.
  'already-answered': 'silent',
  'buzzer-locked': 'silent',
  'not-your-turn': { en: 'It is not your turn.', de: 'Du bist nicht an der Reihe.' },
  'struck-out': {
    en: 'That answer was wrong already. Pick another.',
    de: 'Diese Antwort war schon falsch. Wähle eine andere.',
  },
  'not-your-card': {
    en: 'Somebody else holds that answer.',
    de: 'Diese Antwort hat jemand anderes.',
  },
  'same-language': {
    en: 'Words and answers are in the same language. Choose two different ones.',
    de: 'Wörter und Antworten haben dieselbe Sprache. Wähle zwei verschiedene.',
  },
  'no-part-of-speech': {
    en: 'There are no words to ask. Switch on nouns, verbs or adjectives.',
    de: 'Es gibt keine Wörter zum Abfragen. Schalte Nomen, Verben oder Adjektive ein.',
  },
  'too-few-words': {
    en: 'No word of this list can be asked. Each needs a translation that is spelled differently, and three wrong ones. Add more words.',
    de: 'Kein Wort dieser Liste lässt sich abfragen. Jedes braucht eine anders geschriebene Übersetzung und drei falsche. Füge Wörter hinzu.',
  },
};
