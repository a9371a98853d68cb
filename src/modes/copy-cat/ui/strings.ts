import { defineStrings, plural } from '../../../ui';

export const strings = defineStrings({
  en: {
    score: 'Score',
    versus: 'vs',
    youWin: 'You win the round!',
    wins: (name: string) => `${name} wins the round`,
    draw: 'A dead heat',
    bySpeed: 'Equally accurate, so the faster copy wins.',
    rematch: 'Rematch?',
    yes: 'Rematch',
    no: 'No, thanks',
    waiting: 'Waiting for your opponent…',
    ready: 'Ready',
    declined: 'Had enough',
    thinking: 'Thinking…',
    roundsWon: (count: number) => plural(count, '# round', '# rounds'),
    noRematch: 'No rematch this time.',
    result: 'The copies are compared.',
    yourResult: (accuracy: string, won: boolean) =>
      `You scored ${accuracy}${won ? ' and won the round' : ''}.`,
  },
  de: {
    score: 'Spielstand',
    versus: 'vs',
    youWin: 'Die Runde geht an dich!',
    wins: (name) => `${name} gewinnt die Runde`,
    draw: 'Genau gleichauf',
    bySpeed: 'Gleich genau, also gewinnt die schnellere Kopie.',
    rematch: 'Revanche?',
    yes: 'Revanche',
    no: 'Nein, danke',
    waiting: 'Warte auf dein Gegenüber…',
    ready: 'Bereit',
    declined: 'Hat genug',
    thinking: 'Überlegt…',
    roundsWon: (count) => plural(count, '# Runde', '# Runden'),
    noRematch: 'Diesmal keine Revanche.',
    result: 'Die Kopien werden verglichen.',
    yourResult: (accuracy, won) =>
      `Du hast ${accuracy} erreicht${won ? ' und die Runde gewonnen' : ''}.`,
  },
});
