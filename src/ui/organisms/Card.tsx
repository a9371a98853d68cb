import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../base/classes';
import './surfaces.css';

export interface CardProps {
  title?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A framed panel that stacks its children. Set `--edge` to colour the frame. */
export function Card({ title, children, ...rest }: CardProps): VNode {
  return (
    <section class={classes('card', rest.class)}>
      {title && <h2 class="card-title">{title}</h2>}
      {children}
    </section>
  );
}
