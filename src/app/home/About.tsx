import type { VNode } from 'preact';
import { defineStrings, Modal } from '../../ui';
import { strings as homeStrings } from './strings';

const strings = defineStrings({
  en: [
    [
      'On this device',
      'Your name, pictures, word lists and progress stay in this browser. There are no accounts, cookies or analytics.',
    ],
    [
      'The broker',
      'To open or join a room, the app asks a broker and a STUN server to introduce the devices. They see your network address, and the broker sees the room code. Names, drawings and answers travel encrypted between the devices, through the site’s relay where there is no direct way.',
    ],
    [
      'Other players',
      'They see your name and what you draw or type, and in a private room their devices can learn your network address. In quick play they cannot. The device that hosts the room sees the whole game, secrets included.',
    ],
    [
      'Credits',
      'Pixel Parlor is free software under the MIT licence. The typefaces are Pixelify Sans and Atkinson Hyperlegible Mono, each by its project’s authors and under the SIL Open Font License 1.1. It is built with Preact, PeerJS, Valibot, idb, Workbox, uqr, qr, noble, ts-fsrs, Obscenity and Papa Parse.',
    ],
    [
      'Vocabulary',
      'Adapted, and shared under CC BY-SA 4.0, from the work of English Wiktionary’s contributors (extracted by Matthias Buchmeier), the CEFR-J Wordlist 1.5 (compiled by Yukio Tono, Tokyo University of Foreign Studies) and Hermit Dave’s FrequencyWords.',
    ],
  ],
  de: [
    [
      'Auf diesem Gerät',
      'Dein Name, deine Bilder, Wortlisten und Fortschritte bleiben in diesem Browser. Es gibt keine Konten, Cookies oder Analysen.',
    ],
    [
      'Der Vermittler',
      'Um einen Raum zu öffnen oder zu betreten, lässt die App die Geräte von einem Vermittler und einem STUN-Server zusammenbringen. Beide sehen deine Netzwerkadresse, der Vermittler auch den Raumcode. Namen, Bilder und Antworten gehen verschlüsselt von Gerät zu Gerät, ohne direkten Weg über das Relais der Seite.',
    ],
    [
      'Mitspieler',
      'Sie sehen deinen Namen und was du malst oder tippst, und in einem privaten Raum können ihre Geräte deine Netzwerkadresse erfahren. Im schnellen Spiel können sie das nicht. Das Gerät, auf dem der Raum läuft, sieht das ganze Spiel samt Geheimnissen.',
    ],
    [
      'Danksagung',
      'Pixel Parlor ist freie Software unter der MIT-Lizenz. Die Schriften sind Pixelify Sans und Atkinson Hyperlegible Mono, jeweils von den Autoren ihres Projekts und unter der SIL Open Font License 1.1. Gebaut mit Preact, PeerJS, Valibot, idb, Workbox, uqr, qr, noble, ts-fsrs, Obscenity und Papa Parse.',
    ],
    [
      'Wortschatz',
      'Bearbeitet und unter CC BY-SA 4.0 weitergegeben. Quellen: die Mitwirkenden des englischen Wiktionary (extrahiert von Matthias Buchmeier), die CEFR-J Wordlist 1.5 (zusammengestellt von Yukio Tono, Tokyo University of Foreign Studies) und FrequencyWords von Hermit Dave.',
    ],
  ],
});

export function About({ onClose }: { onClose(): void }): VNode {
  return (
    <Modal title={homeStrings().about} onClose={onClose}>
      {strings().map(([title, text]) => (
        <section key={title} tabIndex={0}>
          <h3>{title}</h3>
          <p class="muted">{text}</p>
        </section>
      ))}
    </Modal>
  );
}
