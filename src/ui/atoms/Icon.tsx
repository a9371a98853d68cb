import type { VNode } from 'preact';
import { classes } from '../base/classes';
import { ICONS, type IconName } from './icons';
import './atoms.css';

export interface IconProps {
  name?: IconName;
  /** An icon of the caller's own, written as those in `icons.ts` are. */
  rows?: string;
  /** Without a label, the icon is decoration. */
  label?: string;
  class?: string;
}

/** These point along the line, so they are mirrored where it runs from right to left. */
const DIRECTED: IconName[] = ['back', 'next', 'skip', 'leave'];

/** One em wide, in the colour of the text around it. */
export function Icon({ name = 'star', rows = ICONS[name], label, ...rest }: IconProps): VNode {
  const lines = rows.trim().split(/\s+/);
  const path = lines.flatMap((line, y) =>
    Array.from(line, (cell, x) => (cell === '#' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class={classes('icon', DIRECTED.includes(name) && 'icon-directed', rest.class)}
      viewBox={`0 0 ${lines.length} ${lines.length}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={path.join('')} />
    </svg>
  );
}
