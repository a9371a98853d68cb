import { defineStrings } from '../../ui';

export const strings = defineStrings({
  en: {
    title: 'Big screen',
    intro:
      'Show a room on a TV or projector while everyone plays on their phones. The big screen takes no seat and never shows a secret.',
    create: 'Host a new room',
    createHint: 'This device runs the room and picks the games.',
    open: 'Open a room on this screen',
    existing: 'Show an existing room',
    join: 'Join the game',
    typeAt: 'Scan, or enter the code at',
    hideCode: 'Hide the code',
    showCode: 'Show the code',
    hidden: 'The code is hidden',
    fullScreen: 'Full screen',
    musicOn: 'Turn music on',
    musicOff: 'Turn music off',
    clickForSound: 'Click anywhere for sound',
  },
  de: {
    title: 'Großer Bildschirm',
    intro:
      'Zeig einen Raum auf dem Fernseher oder Beamer, während alle am Handy spielen. Der große Bildschirm belegt keinen Platz und zeigt nie ein Geheimnis.',
    create: 'Neuen Raum leiten',
    createHint: 'Auf diesem Gerät läuft der Raum, und hier wählt ihr die Spiele.',
    open: 'Raum auf diesem Bildschirm öffnen',
    existing: 'Bestehenden Raum zeigen',
    join: 'Spiel mit',
    typeAt: 'Scannen oder Code eingeben auf',
    hideCode: 'Code verbergen',
    showCode: 'Code zeigen',
    hidden: 'Der Code ist verborgen',
    fullScreen: 'Vollbild',
    musicOn: 'Musik an',
    musicOff: 'Musik aus',
    clickForSound: 'Für Ton irgendwo klicken',
  },
});
