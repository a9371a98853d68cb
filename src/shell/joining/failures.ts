import type { Ending } from '../../room/api';
import { defineStrings } from '../../ui';

export type Failure = Ending;

/** What happened, and what to do next. */
export const failures = defineStrings<Record<Failure, [title: string, advice: string]>>({
  en: {
    offline: ['You are offline', 'Connect to a network, or pair with the host by QR code.'],
    'broker-down': [
      'The broker cannot be reached',
      'The service that introduces devices does not answer. You can pair with the host by QR code instead.',
    ],
    'bad-config': [
      'This site’s settings cannot be read',
      'Its config.json is damaged or missing, so room codes do not work. Tell whoever runs the site. You can still pair with the host by QR code.',
    ],
    'no-webrtc': [
      'This browser cannot connect to other devices',
      'It has WebRTC switched off. On an iPhone that is Lockdown Mode: exclude this site under Website Settings in Safari’s page menu. Elsewhere, try another browser. You can still play with bots.',
    ],
    'no-room': [
      'No such room',
      'Check the code, and ask the host to reopen the game on their screen.',
    ],
    unreachable: [
      'The host does not answer',
      'The room is there, but its device may be asleep. Ask the host to bring the game back on screen.',
    ],
    'no-route': [
      'The network keeps you apart',
      'The host answers, but no game gets through. Guest and school Wi-Fi, mobile data and VPNs can do that. Put both devices on a hotspot from a phone that is not playing.',
    ],
    full: ['The room is full', 'Try again when someone has left.'],
    locked: ['The room is locked', 'Ask its owner to unlock it, then try again.'],
    'password-needed': ['This room has a password', 'Ask its owner for it.'],
    'wrong-password': ['Wrong password', 'Check capital letters and try again.'],
    throttled: [
      'Too many wrong passwords',
      'The room is taking a short break. Wait a minute, then try again.',
    ],
    removed: [
      'You were removed from the room',
      'Its owner can let you back in. Or open a room of your own on the home screen.',
    ],
    idle: [
      'You were idle for too long',
      'Public rooms free a seat after five minutes without a touch.',
    ],
    misbehaving: [
      'The room closed the connection',
      'This device sent too much, or something the host could not read. Reload and try again.',
    ],
    'other-tab': [
      'This room is open in another tab',
      'You have one seat. Carry on there, or move it here.',
    ],
    running: ['A match is under way', 'This public room takes new players between matches.'],
    closed: ['The room has closed', 'Open a new one on the home screen.'],
    dismissed: ['The lesson is over', 'The teacher has closed the room.'],
    'update-guest': [
      'Your app needs an update',
      'The room runs a newer version. Update, and you come straight back here.',
    ],
    'update-host': [
      'The host needs an update',
      'The room runs an older version. Ask the host to leave it, update on the home screen and open a new room.',
    ],
    stranger: [
      'This is not the room you were in',
      'Another room now uses this code. Your old seat stays secret, and you can join as a new player.',
    ],
    paused: [
      'The game is paused',
      'It waits for players whose screens are off. You are let in as soon as it goes on.',
    ],
    left: ['You have left the room', 'See you next time!'],
    'code-taken': ['Someone else was quicker', 'This room already exists. Try again to join it.'],
  },
  de: {
    offline: [
      'Du bist offline',
      'Verbinde dich mit einem Netz oder kopple dich per QR-Code mit dem Host.',
    ],
    'broker-down': [
      'Der Vermittler ist nicht erreichbar',
      'Der Dienst, der die Geräte zusammenbringt, antwortet nicht. Du kannst dich stattdessen per QR-Code mit dem Host koppeln.',
    ],
    'bad-config': [
      'Die Einstellungen dieser Seite sind nicht lesbar',
      'Ihre config.json ist beschädigt oder fehlt, darum gehen Raumcodes nicht. Sag es denen, die die Seite betreiben. Per QR-Code kannst du dich trotzdem mit dem Host koppeln.',
    ],
    'no-webrtc': [
      'Dieser Browser kann sich nicht mit anderen Geräten verbinden',
      'WebRTC ist abgeschaltet. Am iPhone liegt das am Blockierungsmodus: Nimm diese Seite in Safaris Seitenmenü unter „Website-Einstellungen“ davon aus. Sonst hilft ein anderer Browser. Mit Bots kannst du auch so spielen.',
    ],
    'no-room': [
      'Diesen Raum gibt es nicht',
      'Prüfe den Code und bitte den Host, das Spiel wieder zu öffnen.',
    ],
    unreachable: [
      'Der Host antwortet nicht',
      'Der Raum ist da, aber sein Gerät schläft vielleicht. Bitte den Host, das Spiel wieder zu öffnen.',
    ],
    'no-route': [
      'Das Netz trennt euch',
      'Der Host antwortet, aber kein Spiel kommt durch. Das gibt es in Gäste- und Schul-WLANs, mit mobilen Daten und VPNs. Geht beide in den Hotspot eines Handys, das nicht mitspielt.',
    ],
    full: ['Der Raum ist voll', 'Versuch es noch einmal, wenn jemand gegangen ist.'],
    locked: [
      'Der Raum ist abgeschlossen',
      'Bitte die Spielleitung, ihn zu öffnen, und versuch es noch einmal.',
    ],
    'password-needed': ['Dieser Raum hat ein Passwort', 'Frag die Spielleitung danach.'],
    'wrong-password': ['Falsches Passwort', 'Achte auf Großbuchstaben und versuch es noch einmal.'],
    throttled: [
      'Zu viele falsche Passwörter',
      'Der Raum macht kurz Pause. Versuch es in einer Minute noch einmal.',
    ],
    removed: [
      'Du wurdest aus dem Raum entfernt',
      'Die Spielleitung kann dich wieder hereinlassen. Oder öffne auf der Startseite einen eigenen Raum.',
    ],
    idle: [
      'Du warst zu lange untätig',
      'Öffentliche Räume geben einen Platz nach fünf Minuten ohne Berührung frei.',
    ],
    misbehaving: [
      'Der Raum hat die Verbindung beendet',
      'Dieses Gerät hat zu viel oder Unlesbares gesendet. Lade neu und versuch es noch einmal.',
    ],
    'other-tab': [
      'Dieser Raum ist in einem anderen Tab offen',
      'Du hast einen Platz. Spiel dort weiter oder hol ihn hierher.',
    ],
    running: [
      'Eine Partie läuft gerade',
      'Dieser öffentliche Raum nimmt neue Spieler zwischen den Partien auf.',
    ],
    closed: ['Der Raum wurde geschlossen', 'Auf der Startseite kannst du einen neuen öffnen.'],
    dismissed: ['Die Stunde ist vorbei', 'Die Lehrkraft hat den Raum geschlossen.'],
    'update-guest': [
      'Deine App braucht ein Update',
      'Der Raum läuft mit einer neueren Version. Nach dem Update landest du gleich wieder hier.',
    ],
    'update-host': [
      'Der Host braucht ein Update',
      'Der Raum läuft mit einer älteren Version. Bitte den Host, ihn zu verlassen, auf der Startseite zu aktualisieren und einen neuen Raum zu öffnen.',
    ],
    stranger: [
      'Das ist nicht der Raum, in dem du warst',
      'Ein anderer Raum nutzt jetzt diesen Code. Dein alter Platz bleibt geheim, und du kannst neu beitreten.',
    ],
    paused: [
      'Das Spiel pausiert',
      'Es wartet auf Leute, deren Bildschirm aus ist. Sobald es weitergeht, kommst du herein.',
    ],
    left: ['Du hast den Raum verlassen', 'Bis zum nächsten Mal!'],
    'code-taken': [
      'Jemand war schneller',
      'Diesen Raum gibt es schon. Versuch es noch einmal, um beizutreten.',
    ],
  },
});
