import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../atoms/Button';
import { useBack } from '../base/back';
import { classes } from '../base/classes';
import { t } from '../messages';
import './surfaces.css';

export interface ModalProps {
  title: ComponentChildren;
  /** Called for Escape, Back, the close button and the backdrop. Without it, the player must choose. */
  onClose?(): void;
  class?: string;
  children?: ComponentChildren;
}

/** Open for as long as it is rendered. It holds the focus and gives it back. */
export function Modal({ title, onClose, children, ...rest }: ModalProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes('modal', rest.class)}
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose?.();
      }}
      onClick={(event) => event.target === dialog.current && onClose?.()}
    >
      <div class="modal-head">
        <h2 id={id}>{title}</h2>
        {onClose && <Button variant="ghost" icon="close" label={t.close} onClick={onClose} />}
      </div>
      <div class="modal-body">{children}</div>
    </dialog>
  );
}
