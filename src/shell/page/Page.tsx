import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes, Icon } from '../../ui';
import { LanguageButton } from './LanguageButton';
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
  /** It then needs no button for that. */
  hasLanguageField?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** The frame of a page outside a room: its `<main>`, its heading and the way home. */
export function Page({ title, back, hasLanguageField, children, ...rest }: PageProps): VNode {
  useTitle(title);
  return (
    <main class={classes('page', rest.class)}>
      <div class="page-head">
        <a class="btn" href={back ?? '#/'} aria-label={back ? t.back : t.home}>
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
        {!hasLanguageField && <LanguageButton />}
      </div>
      {children}
    </main>
  );
}
