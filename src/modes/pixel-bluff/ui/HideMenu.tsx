import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, Modal } from '../../../ui';
import type { HideAction } from '../../../kit/hiding';
import type { ScreenProps } from '../../../kit/screens';
import { TypedLine } from '../../../kit/writing/ui';
import type { Action } from '../state';
import type { ShowView, Verdict } from '../view';
import { t } from './messages';
import { onPlaque } from './plaque';

export interface HideMenuProps {
  screen: ScreenProps<ShowView, Action>;
  /** Those that are on the screen. */
  titles?: Pick<Verdict, 'id' | 'text'>[];
}

/** The owner's one way to hide the picture on show, or a title, for everyone. */
export function HideMenu({ screen: { view, send }, titles = [] }: HideMenuProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const menu = useId();
  const row = (
    kind: HideAction['kind'],
    id: number,
    isHidden: boolean,
    name: ComponentChildren,
  ) => (
    <li key={kind + id}>
      <span id={menu + kind + id}>{name}</span>
      <Button
        size="sm"
        variant={isHidden ? 'secondary' : 'danger'}
        aria-describedby={menu + kind + id}
        onClick={() => send({ type: 'hide', kind, id, hidden: !isHidden })}
      >
        {isHidden ? t.show : t.hide}
      </Button>
    </li>
  );
  return (
    <>
      <Button variant="ghost" class="bluff-hide" icon="eye-off" onClick={() => setOpen(true)}>
        {t.hideSomething}
      </Button>
      {isOpen && (
        <Modal title={t.hideForEveryone} onClose={() => setOpen(false)}>
          <ul class="bluff-hiding">
            {row('picture', view.exhibit, view.picture === null, t.thePicture)}
            {titles.map(({ id, text }) =>
              row('line', id, text === null, <TypedLine line={onPlaque(text)} />),
            )}
          </ul>
        </Modal>
      )}
    </>
  );
}
