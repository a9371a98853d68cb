import { defineStrings } from '../../../ui';
import { strings as roomStrings, type Wording } from '../../pairing/strings';

const differences = defineStrings({
  en: {
    sameNetwork: 'No internet needed: both devices only have to be on the same Wi-Fi.',
    guestSteps: ['Scan its code', 'Show your reply'],
    hostShow: 'On your other device, choose “Answer the other device” and scan this code.',
    hostScan: 'Your other device now shows a reply. Point the camera at it.',
    guestScan: 'On your other device, choose “Start on this device”. It shows a code.',
    guestShow: () => 'Now scan this reply with your other device.',
    faults: {
      foreign: 'That is not a Pixel Parlor pairing code. Use the one on your other device.',
      used: 'That code has already been used. Start again on both devices.',
      'not-reply': 'That is a first code. On the other device, choose “Answer the other device”.',
      'not-offer': 'That is a reply. On the other device, choose “Start on this device”.',
      'other-room': 'That code is for a game, not for syncing.',
      'other-purpose': 'That code is for a game, not for syncing.',
      'no-network': 'This device is on no network. Join a Wi-Fi, allow the camera and start again.',
      unreachable:
        'The devices could not reach each other. They need the same Wi-Fi, and a guest or school Wi-Fi may keep them apart even then. Use your own, and start again.',
      expired: 'No connection after five minutes. Start again on both devices.',
    },
  },
  de: {
    sameNetwork: 'Geht ohne Internet: Beide Geräte müssen nur im selben WLAN sein.',
    guestSteps: ['Code scannen', 'Antwort zeigen'],
    hostShow:
      'Wähle auf deinem anderen Gerät „Dem anderen Gerät antworten“ und scanne diesen Code.',
    hostScan: 'Dein anderes Gerät zeigt jetzt eine Antwort. Richte die Kamera darauf.',
    guestScan: 'Wähle auf deinem anderen Gerät „Auf diesem Gerät anfangen“. Es zeigt einen Code.',
    guestShow: () => 'Scanne diese Antwort jetzt mit deinem anderen Gerät.',
    faults: {
      foreign: 'Das ist kein Kopplungscode von Pixel Parlor. Nimm den auf deinem anderen Gerät.',
      used: 'Der Code wurde schon benutzt. Fang auf beiden Geräten neu an.',
      'not-reply':
        'Das ist ein erster Code. Wähle auf dem anderen Gerät „Dem anderen Gerät antworten“.',
      'not-offer': 'Das ist eine Antwort. Wähle auf dem anderen Gerät „Auf diesem Gerät anfangen“.',
      'other-room': 'Der Code gehört zu einem Spiel, nicht zum Abgleichen.',
      'other-purpose': 'Der Code gehört zu einem Spiel, nicht zum Abgleichen.',
      'no-network':
        'Dieses Gerät ist in keinem Netz. Geh in ein WLAN, erlaube die Kamera und fang neu an.',
      unreachable:
        'Die Geräte erreichen einander nicht. Sie brauchen dasselbe WLAN, und ein Gäste- oder Schul-WLAN kann sie selbst dann trennen. Nimm dein eigenes und fang neu an.',
      expired: 'Nach fünf Minuten keine Verbindung. Fang auf beiden Geräten neu an.',
    },
  },
});

/** Pairing's wording, without its host and guests. */
export function pairingStrings(): Wording {
  const [usual, own] = [roomStrings(), differences()];
  return { ...usual, ...own, faults: { ...usual.faults, ...own.faults } };
}
