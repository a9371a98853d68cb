import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Badge, classes, playSound, type SoundName } from '../../../ui';
import { t } from './messages';
import './copying.css';

export interface CopyLayoutProps {
  class: string;
  /** Played once, as the screen appears. */
  sound?: SoundName;
  children: ComponentChildren;
}

/** Fills the play area. What is inside sizes itself by it, in container units. */
export function CopyLayout({ sound, children, ...rest }: CopyLayoutProps): VNode {
  useEffect(() => {
    if (sound) playSound(sound);
  }, []);
  return (
    <div class="copy-frame">
      <div class={classes('copy-layout', rest.class)}>{children}</div>
    </div>
  );
}

export interface HeadingProps {
  title: string;
  strict?: boolean;
  /** Badges that say where in the match we are. */
  children?: ComponentChildren;
}

export function Heading({ title, strict, children }: HeadingProps): VNode {
  return (
    <div class="copy-heading">
      <h2>{title}</h2>
      <div class="copy-badges">
        {children}
        {strict && <Badge tone="warning">{t.strict}</Badge>}
      </div>
    </div>
  );
}
