import type { VNode } from 'preact';
import { Icon, Modal, type IconName } from '../../../ui';
import { Slot } from '../../feature';
import { t } from './messages';

/** An iPad calls itself a Mac, but has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export function InstallSteps(props: { title: string; onClose(): void }): VNode {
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
