import type { VNode } from 'preact';
import { defineStrings, Icon, Modal, type IconName } from '../../ui';
import { Slot } from '../feature';

const strings = defineStrings({
  en: {
    apple: ['Open this page in Safari and tap Share.', 'Choose “Add to Home Screen”.'],
    other: [
      'Open your browser’s menu.',
      'Choose “Install” or “Add to Home screen”, if it has one.',
    ],
    last: 'Open Pixel Parlor from your home screen. It works offline too.',
    separate: 'The installed app starts empty: it has a storage of its own.',
  },
  de: {
    apple: ['Öffne diese Seite in Safari und tippe auf Teilen.', 'Wähle „Zum Home-Bildschirm“.'],
    other: [
      'Öffne das Menü deines Browsers.',
      'Wähle „Installieren“ oder „Zum Startbildschirm hinzufügen“, falls vorhanden.',
    ],
    last: 'Öffne Pixel Parlor vom Startbildschirm. Es läuft auch offline.',
    separate: 'Die installierte App fängt leer an: Sie hat einen eigenen Speicher.',
  },
});

/** An iPad calls itself a Mac, but has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export function InstallSteps(props: { title: string; onClose(): void }): VNode {
  const t = strings();
  const icons: IconName[] = [isIos() ? 'upload' : 'menu', 'plus', 'play'];
  return (
    <Modal {...props}>
      <ol class="how-to">
        {[...(isIos() ? t.apple : t.other), t.last].map((step, index) => (
          <li key={step}>
            <Icon name={icons[index]} />
            {step}
          </li>
        ))}
      </ol>
      {isIos() && (
        <>
          <p class="small">{t.separate}</p>
          <Slot name="installSteps" />
        </>
      )}
    </Modal>
  );
}
