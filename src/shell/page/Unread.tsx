// What a page says in place of "none yet" while storage does not answer.
import type { VNode } from 'preact';
import { HomeLink, LoadingPage, Notice } from './Notice';
import { t } from './messages';

export const Unread = (): VNode => (
  <p class="banner tone-warning" role="alert">
    {t.unread.title}. {t.unread.advice}
  </p>
);

/** Stands for a page that has nothing to show yet. */
export const PendingPage = ({ isUnread }: { isUnread: boolean }): VNode =>
  isUnread ? (
    <main>
      <Notice title={t.unread.title} text={t.unread.advice}>
        <HomeLink />
      </Notice>
    </main>
  ) : (
    <LoadingPage />
  );
