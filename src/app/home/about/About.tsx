import type { VNode } from 'preact';
import { Modal } from '../../../ui';
import { t as home } from '../messages';
import { t } from './messages';

export function About({ onClose }: { onClose(): void }): VNode {
  return (
    <Modal title={home.about} onClose={onClose}>
      {t.sections.map(({ title, text }) => (
        <section key={title} tabIndex={0}>
          <h3>{title}</h3>
          <p class="muted">{text}</p>
        </section>
      ))}
    </Modal>
  );
}
