import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes, Icon } from '../../ui';
import { t } from './messages';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Pixel Parlor`;
    return () => void (document.title = 'Pixel Parlor');
  }, [title]);
}

export interface PageProps {
  title: string;
  /** Where its arrow leads, if not home. */
  back?: string;
  class?: string;
  children?: ComponentChildren;
}

/** The frame of a page outside a room: its `<main>`, its heading and the way home. */
export function Page({ title, back, children, ...rest }: PageProps): VNode {
  useTitle(title);
  return (
    <main class={classes('page', rest.class)}>
      <div class="page-head">
        <a class="btn" href={back ?? '#/'} aria-label={back ? t.back : t.home}>
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
      </div>
      {children}
    </main>
  );
}
