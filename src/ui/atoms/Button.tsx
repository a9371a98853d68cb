import type { ComponentProps, VNode } from 'preact';
import { classes } from '../base/classes';
import { Icon } from './Icon';
import type { IconName } from './icons';
import './atoms.css';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'size'> {
  variant?: 'primary' | 'secondary' | 'action' | 'danger' | 'ghost' | 'brand';
  /** Even `sm` is a 44 px target. */
  size?: 'sm' | 'md' | 'lg';
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** Takes the full width. */
  block?: boolean;
  class?: string;
}

export function Button(props: ButtonProps): VNode {
  const { variant = 'secondary', size = 'md', icon, label, block, children, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={classes('btn', `btn-${variant}`, `btn-${size}`, block && 'btn-block', rest.class)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
