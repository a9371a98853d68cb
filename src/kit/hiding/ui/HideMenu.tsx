import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, Modal } from '../../../ui';
import type { HideAction } from '..';
import { t } from './messages';
import './hide-menu.css';

export type Hideable = Omit<HideAction, 'type'> & { name: ComponentChildren };

interface HideMenuProps {
  send(action: HideAction): unknown;
  /** What is on the screen. */
  items: Hideable[];
}

/** The owner's one button for a screen with several things to hide, so that none stands beside a vote. */
export function HideMenu({ send, items }: HideMenuProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const menu = useId();
  return (
    <>
      <Button variant="ghost" class="hide-opener" icon="eye-off" onClick={() => setOpen(true)}>
        {t.menu.open}
      </Button>
      {isOpen && (
        <Modal title={t.hide} onClose={() => setOpen(false)}>
          <ul class="hide-menu">
            {items.map(({ kind, id, hidden, name }) => (
              <li key={kind + id}>
                <span id={menu + kind + id}>{name}</span>
                <Button
                  size="sm"
                  variant={hidden ? 'secondary' : 'danger'}
                  aria-describedby={menu + kind + id}
                  onClick={() => send({ type: 'hide', kind, id, hidden: !hidden })}
                >
                  {hidden ? t.menu.show : t.menu.hide}
                </Button>
              </li>
            ))}
          </ul>
        </Modal>
      )}
    </>
  );
}
