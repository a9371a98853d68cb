import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../base/classes';
import { Icon } from './Icon';
import type { IconName } from './icons';
import './atoms.css';

export type Tone = 'neutral' | 'brand' | 'accent' | 'success' | 'warning' | 'error';

export interface BadgeProps {
  tone?: Tone;
  icon?: IconName;
  class?: string;
  children?: ComponentChildren;
}

export function Badge({ tone = 'neutral', icon, children, ...rest }: BadgeProps): VNode {
  return (
    <span class={classes('badge', `tone-${tone}`, rest.class)}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}
