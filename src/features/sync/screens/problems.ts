import { defineStrings } from '../../../ui';
import type { Problem } from '../exchange/problem';

/** What happened, and what to do next. */
export const problems = defineStrings<Record<Problem, [title: string, advice: string]>>({
  en: {
    offline: ['You are offline', 'Connect to a network, or pair the two devices by QR code.'],
    'broker-down': [
      'The devices cannot be introduced',
      'The service that does so does not answer. On one Wi-Fi you can pair them by QR code instead.',
    ],
    'bad-config': [
      'This site’s settings cannot be read',
      'Its config.json is damaged or missing, so codes do not work. You can still pair the devices by QR code.',
    ],
    'no-webrtc': [
      'This browser cannot connect to other devices',
      'It has WebRTC switched off. Carry your things in a file instead: Export and Import are in Settings.',
    ],
    'unknown-code': [
      'No device shows this code',
      'Check it, and keep it on the other screen. Both devices must be on the same site.',
    ],
    expired: ['The code has run out', 'Nobody entered it in ten minutes. Show a new one.'],
    absent: [
      'Your other device did not come',
      'Tap Sync on both within two minutes. If it does not list this device, use a code.',
    ],
    unreachable: [
      'Your other device does not answer',
      'It may be asleep. Keep this page in front on both.',
    ],
    'no-route': [
      'The network keeps the devices apart',
      'Guest and school Wi-Fi, mobile data and VPNs can do that. Put both on your Wi-Fi at home, or on a hotspot from a third phone.',
    ],
    stranger: ['That was not your device', 'Something else answered. Start again with a new code.'],
    'same-device': [
      'That is this very browser',
      'Its tabs share everything already. Enter the code on your other device.',
    ],
    'update-here': [
      'This device needs an update',
      'The other one has a newer version of Pixel Parlor. Update, then sync again.',
    ],
    'update-there': [
      'Your other device needs an update',
      'It has an older version of Pixel Parlor. Update it there, then sync again.',
    ],
    unconfirmed: ['Not confirmed in time', 'Start again, and confirm on both within two minutes.'],
    declined: [
      'The words were not confirmed',
      'If they differed, someone else had the code or came between your devices. Start again with a new one.',
    ],
    cancelled: ['Stopped', 'You can sync again at any time.'],
    'cancelled-there': ['Stopped on the other device', 'Start again on both.'],
    broken: [
      'The connection broke',
      'Keep this page in front on both devices, and try again on both.',
    ],
    garbled: [
      'Something unreadable arrived',
      'It was thrown away. Reload both devices and try again.',
    ],
    full: ['This device is full', 'Free some space, then try again on both.'],
    storage: [
      'This device’s storage does not answer',
      'Close the app’s other tabs, leave any private window, and try again on both.',
    ],
    'storage-there': ['The other device’s storage failed', 'Its screen says what to do.'],
    crashed: ['Something went wrong', 'Reload both devices and try again.'],
  },
  de: {
    offline: [
      'Du bist offline',
      'Verbinde dich mit einem Netz oder kopple die Geräte per QR-Code.',
    ],
    'broker-down': [
      'Die Geräte lassen sich nicht zusammenbringen',
      'Der Dienst dafür antwortet nicht. Im selben WLAN kannst du sie stattdessen per QR-Code koppeln.',
    ],
    'bad-config': [
      'Die Einstellungen dieser Seite sind nicht lesbar',
      'Ihre config.json fehlt oder ist beschädigt, deshalb gehen keine Codes. Du kannst die Geräte per QR-Code koppeln.',
    ],
    'no-webrtc': [
      'Dieser Browser kann sich nicht mit anderen Geräten verbinden',
      'WebRTC ist abgeschaltet. Nimm deine Sachen in einer Datei mit: Exportieren und Importieren findest du in den Einstellungen.',
    ],
    'unknown-code': [
      'Kein Gerät zeigt diesen Code',
      'Prüfe ihn und lass ihn auf dem anderen Bildschirm stehen. Beide Geräte müssen auf derselben Website sein.',
    ],
    expired: [
      'Der Code ist abgelaufen',
      'Zehn Minuten lang hat ihn niemand eingegeben. Zeig einen neuen.',
    ],
    absent: [
      'Dein anderes Gerät hat sich nicht gemeldet',
      'Tippe binnen zwei Minuten auf beiden auf Abgleichen. Steht dieses Gerät dort nicht, nimm einen Code.',
    ],
    unreachable: [
      'Dein anderes Gerät antwortet nicht',
      'Vielleicht schläft es. Lass diese Seite auf beiden im Vordergrund.',
    ],
    'no-route': [
      'Das Netz trennt die Geräte',
      'Das gibt es in Gäste- und Schul-WLANs, mit mobilen Daten und VPNs. Bring beide in dein WLAN zu Hause oder in den Hotspot eines dritten Handys.',
    ],
    stranger: [
      'Das war nicht dein Gerät',
      'Etwas anderes hat geantwortet. Fang mit einem neuen Code an.',
    ],
    'same-device': [
      'Das ist derselbe Browser',
      'Seine Tabs teilen schon alles. Gib den Code auf deinem anderen Gerät ein.',
    ],
    'update-here': [
      'Dieses Gerät braucht ein Update',
      'Das andere hat eine neuere Version von Pixel Parlor. Aktualisiere und gleiche dann neu ab.',
    ],
    'update-there': [
      'Dein anderes Gerät braucht ein Update',
      'Es hat eine ältere Version von Pixel Parlor. Aktualisiere dort und gleiche dann neu ab.',
    ],
    unconfirmed: [
      'Nicht rechtzeitig bestätigt',
      'Fang neu an und bestätige binnen zwei Minuten auf beiden.',
    ],
    declined: [
      'Die Wörter wurden nicht bestätigt',
      'Waren sie verschieden, hatte jemand anderes den Code oder saß zwischen deinen Geräten. Fang mit einem neuen an.',
    ],
    cancelled: ['Angehalten', 'Du kannst jederzeit wieder abgleichen.'],
    'cancelled-there': ['Auf dem anderen Gerät angehalten', 'Fang auf beiden neu an.'],
    broken: [
      'Die Verbindung ist abgerissen',
      'Lass diese Seite auf beiden Geräten im Vordergrund und versuche es auf beiden noch einmal.',
    ],
    garbled: [
      'Etwas Unlesbares ist angekommen',
      'Es wurde verworfen. Lade beide Geräte neu und versuche es noch einmal.',
    ],
    full: ['Dieses Gerät ist voll', 'Schaffe Platz und versuche es dann auf beiden noch einmal.'],
    storage: [
      'Der Speicher dieses Geräts antwortet nicht',
      'Schließe andere Tabs der App, verlasse private Fenster und versuche es auf beiden noch einmal.',
    ],
    'storage-there': [
      'Der Speicher des anderen Geräts hat versagt',
      'Sein Bildschirm sagt, was zu tun ist.',
    ],
    crashed: ['Etwas ist schiefgegangen', 'Lade beide Geräte neu und versuche es noch einmal.'],
  },
});
