import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Phrase } from '../../../engine';
import { Button, Modal } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { TypedLine } from '../../../kit/phases/ui';
import type { Action } from '../state';
import type { ShowView } from '../view';
import { strings } from './strings';
import { onPlaque } from './plaque';

export interface ShownTitle {
  id: number;
  text: Phrase | null;
}

interface HidingProps {
  screen: ScreenProps<ShowView, Action>;
  /** Those that are on the screen. */
  titles?: ShownTitle[];
}

/** The owner's one way to hide the picture on show, or a title, for everyone. */
export function Hiding({ screen: { view, send }, titles = [] }: HidingProps): VNode {
  const t = strings();
  const [isOpen, setOpen] = useState(false);
  const { exhibit, picture } = view;
  return (
    <>
      <Button variant="ghost" class="bluff-hide" icon="eye-off" onClick={() => setOpen(true)}>
        {t.hideSomething}
      </Button>
      {isOpen && (
        <Modal title={t.hideForEveryone} onClose={() => setOpen(false)}>
          <ul class="bluff-hiding">
            <Row
              isHidden={picture === null}
              onChange={(hidden) => send({ type: 'hide', kind: 'picture', id: exhibit, hidden })}
            >
              {t.thePicture}
            </Row>
            {titles.map(({ id, text }) => (
              <Row
                key={id}
                isHidden={text === null}
                onChange={(hidden) => send({ type: 'hide', kind: 'line', id, hidden })}
              >
                <TypedLine line={onPlaque(text)} />
              </Row>
            ))}
          </ul>
        </Modal>
      )}
    </>
  );
}

interface RowProps {
  isHidden: boolean;
  onChange(isHidden: boolean): void;
  children: ComponentChildren;
}

function Row({ isHidden, onChange, children }: RowProps): VNode {
  const t = strings();
  const id = useId();
  return (
    <li>
      <span id={id}>{children}</span>
      <Button
        size="sm"
        variant={isHidden ? 'secondary' : 'danger'}
        aria-describedby={id}
        onClick={() => onChange(!isHidden)}
      >
        {isHidden ? t.show : t.hide}
      </Button>
    </li>
  );
}
