import { defineStrings, plural } from '../../ui';

export const strings = defineStrings({
  en: {
    anyGame: 'Any game',
    anyGameHint: 'The quickest way to company: meet whoever is online, and vote on what to play.',
    vote: 'Vote for the next game',
    intro: 'Or wait for people who want one game in particular.',
    strangers: 'You will play with strangers',
    warning:
      'They see your name and what you play, but not your network address. Nobody moderates these rooms. You can hide anyone’s drawings and text from the player list.',
    accept: 'I understand',
    off: 'Quick play is switched off',
    offAdvice: 'This site has private rooms only. Open one and share its code.',
    noBroker:
      'Quick play needs this site’s server. Check your connection, or open a private room with bots.',
    badConfig:
      'Tell whoever runs the site to check its config.json. Private rooms with bots still work.',
    searching: 'Looking for a room…',
    allBusy: 'No public room can take you',
    allBusyAdvice: 'They are all full, playing or out of reach. Try again in a moment.',
    startsIn: (seconds: number) => `The match starts in ${seconds}`,
    waiting: (count: number) => `Waiting for ${plural(count, '# more player', '# more players')}…`,
    withBots: 'Play with bots',
  },
  de: {
    anyGame: 'Irgendein Spiel',
    anyGameHint:
      'So findest du am schnellsten Gesellschaft: Triff, wer online ist, und stimmt ab, was ihr spielt.',
    vote: 'Stimm für das nächste Spiel',
    intro: 'Oder warte auf Leute, die ein bestimmtes Spiel suchen.',
    strangers: 'Du spielst mit Fremden',
    warning:
      'Sie sehen deinen Namen und was du spielst, aber nicht deine Netzwerkadresse. Niemand moderiert diese Räume. In der Spielerliste kannst du Bilder und Texte anderer ausblenden.',
    accept: 'Verstanden',
    off: 'Schnelles Spiel ist abgeschaltet',
    offAdvice: 'Auf dieser Seite gibt es nur private Räume. Öffne einen und teile den Code.',
    noBroker:
      'Schnelles Spiel braucht den Server dieser Seite. Prüfe deine Verbindung oder öffne einen privaten Raum mit Bots.',
    badConfig:
      'Bitte die, die diese Seite betreiben, ihre config.json zu prüfen. Private Räume mit Bots gehen weiter.',
    searching: 'Raum wird gesucht…',
    allBusy: 'Kein öffentlicher Raum hat Platz',
    allBusyAdvice:
      'Alle sind voll, mitten im Spiel oder nicht erreichbar. Versuch es gleich noch einmal.',
    startsIn: (seconds) => `Die Partie beginnt in ${seconds}`,
    waiting: (count) => `Warten auf ${plural(count, '# weiteren', '# weitere')} Spieler…`,
    withBots: 'Mit Bots spielen',
  },
});
