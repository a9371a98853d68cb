// What a page says in place of "none yet" while storage does not answer.
import type { VNode } from 'preact';
import { HomeLink, LoadingPage, Notice } from '../page/Notice';
import { t } from './messages';

export const Unread = (): VNode => (
  <p class="banner tone-warning" role="alert">
    {t.title}. {t.advice}
  </p>
);

/** Stands for a page that has nothing to show yet. */
export const PendingPage = ({ isUnread }: { isUnread: boolean }): VNode =>
  isUnread ? (
    <main>
      <Notice title={t.title} text={t.advice}>
        <HomeLink />
      </Notice>
    </main>
  ) : (
    <LoadingPage />
  );
