import type { ComponentChildren, VNode } from 'preact';
import { Button, type ButtonProps } from '../atoms/Button';

/** A button whose `label` names a word. It goes inside the button, since an attribute has only one language. */
export const WordButton = ({
  label,
  children,
  ...rest
}: Omit<ButtonProps, 'label'> & { label: ComponentChildren }): VNode => (
  <Button {...rest} style={{ position: 'relative' }}>
    {children && <span aria-hidden="true">{children}</span>}
    <span class="sr-only">{label}</span>
  </Button>
);
