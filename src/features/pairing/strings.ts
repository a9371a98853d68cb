import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { defineStrings, plural } from '../../ui';

export const strings = defineStrings({
  en: {
    joinTitle: 'Pair by QR code',
    sameNetwork:
      'No internet needed: both devices only have to be on the same Wi-Fi, or a hotspot from a phone that is not playing.',
    steps: 'Steps',
    hostSteps: ['Show this code', 'Scan the reply'],
    guestSteps: ['Scan the host', 'Show your reply'],
    hostShow: 'Your guest opens “Pair by QR code” and scans this code.',
    hostScan: 'Your guest now shows a reply. Point the camera at it.',
    guestScan: 'The host taps “Pair a device” and shows a code.',
    guestShow: (room: string) => `Now let the host of room ${room} scan this reply.`,
    qr: 'Pairing code',
    scan: 'Scan with the camera',
    scanReply: 'Scan the reply',
    showAgain: 'Show my code',
    camera: 'Camera picture',
    copy: 'Copy code',
    copied: 'Code copied',
    copyByHand: 'Copy this code by hand',
    paste: 'Paste a code',
    use: 'Use this code',
    again: 'Start again',
    preparing: 'Making a code…',
    connecting: 'Connecting…',
    paired: (count: number) => `${plural(count, '# device', '# devices')} paired. Next, please!`,
    faults: {
      foreign: 'That is not a Pixel Parlor pairing code. Use the one from “Pair a device”.',
      damaged: 'That code is damaged or cut short. Scan it again, or copy all of it.',
      used: 'That code has already been used. Start again with the code the host shows now.',
      'not-reply': 'That is a host’s code. Here you need the reply on your guest’s screen.',
      'not-offer': 'That is a guest’s reply. Here you need the code on the host’s screen.',
      'other-room': 'That code is for another room.',
      'other-purpose': 'That code is for syncing two devices. Use it under Settings, Sync.',
      'no-network':
        'This device is on no network. Join a Wi-Fi, or a hotspot from a phone that is not playing. Then allow the camera and start again.',
      unreachable:
        'The devices could not reach each other. They need the same Wi-Fi, and a guest or school Wi-Fi may keep them apart even then. Put both on a hotspot from a phone that is not playing, and start again.',
      expired: 'No connection after five minutes. Start again with the code the host shows now.',
      'camera-refused':
        'The camera was refused. Allow it in the browser’s site settings, or paste the code.',
      'camera-missing': 'No camera could be started. Paste the code instead.',
      'camera-insecure':
        'Browsers allow no camera on a plain http address. Paste the code instead.',
    },
  },
  de: {
    joinTitle: 'Per QR-Code koppeln',
    sameNetwork:
      'Geht ohne Internet: Beide Geräte müssen nur im selben WLAN sein, oder im Hotspot eines Handys, das nicht mitspielt.',
    steps: 'Schritte',
    hostSteps: ['Code zeigen', 'Antwort scannen'],
    guestSteps: ['Host scannen', 'Antwort zeigen'],
    hostShow: 'Dein Gast öffnet „Per QR-Code koppeln“ und scannt diesen Code.',
    hostScan: 'Dein Gast zeigt jetzt eine Antwort. Richte die Kamera darauf.',
    guestScan: 'Der Host tippt auf „Gerät koppeln“ und zeigt einen Code.',
    guestShow: (room) => `Lass jetzt den Host von Raum ${room} diese Antwort scannen.`,
    qr: 'Kopplungscode',
    scan: 'Mit der Kamera scannen',
    scanReply: 'Antwort scannen',
    showAgain: 'Meinen Code zeigen',
    camera: 'Kamerabild',
    copy: 'Code kopieren',
    copied: 'Code kopiert',
    copyByHand: 'Kopiere diesen Code von Hand',
    paste: 'Code einfügen',
    use: 'Diesen Code verwenden',
    again: 'Neu anfangen',
    preparing: 'Code wird erstellt…',
    connecting: 'Verbinde…',
    paired: (count) =>
      `${plural(count, '# Gerät', '# Geräte')} gekoppelt. Wer ist als Nächstes dran?`,
    faults: {
      foreign: 'Das ist kein Kopplungscode von Pixel Parlor. Nimm den aus „Gerät koppeln“.',
      damaged: 'Der Code ist beschädigt oder abgeschnitten. Scanne ihn neu oder kopiere ihn ganz.',
      used: 'Der Code wurde schon benutzt. Fangt mit dem Code neu an, den der Host jetzt zeigt.',
      'not-reply': 'Das ist der Code eines Hosts. Hier brauchst du die Antwort deines Gastes.',
      'not-offer': 'Das ist die Antwort eines Gastes. Hier brauchst du den Code des Hosts.',
      'other-room': 'Der Code gehört zu einem anderen Raum.',
      'other-purpose':
        'Der Code ist zum Abgleichen zweier Geräte. Nutze ihn unter Einstellungen, Abgleichen.',
      'no-network':
        'Dieses Gerät ist in keinem Netz. Geh in ein WLAN oder den Hotspot eines Handys, das nicht mitspielt. Erlaube dann die Kamera und fang neu an.',
      unreachable:
        'Die Geräte erreichen einander nicht. Sie brauchen dasselbe WLAN, und ein Gäste- oder Schul-WLAN kann sie selbst dann trennen. Bringt beide in den Hotspot eines Handys, das nicht mitspielt, und fangt neu an.',
      expired:
        'Nach fünf Minuten keine Verbindung. Fang mit dem Code neu an, den der Host jetzt zeigt.',
      'camera-refused':
        'Die Kamera wurde abgelehnt. Erlaube sie in den Website-Einstellungen oder füge den Code ein.',
      'camera-missing': 'Es ließ sich keine Kamera starten. Füge den Code stattdessen ein.',
      'camera-insecure':
        'Auf einer einfachen http-Adresse erlauben Browser keine Kamera. Füge den Code stattdessen ein.',
    },
  },
});

export type Wording = ReturnType<typeof strings>;
export type Fault = keyof Wording['faults'];

/** These speak of a host and guests. Syncing, which has neither, gives its own. */
export const PairingStrings = createContext(strings);
export const useWording = (): Wording => useContext(PairingStrings)();
