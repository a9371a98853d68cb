// What a page says in place of "none yet" while storage does not answer.
import type { VNode } from 'preact';
import { defineStrings } from '../../ui';
import { HomeLink, LoadingPage, Notice } from './Notice';

const strings = defineStrings({
  en: {
    title: 'Storage does not answer',
    advice:
      'What you have saved cannot be shown just now. We keep trying. If it stays so, close the app’s other tabs and reload.',
  },
  de: {
    title: 'Der Speicher antwortet nicht',
    advice:
      'Was du gespeichert hast, lässt sich gerade nicht zeigen. Wir versuchen es weiter. Bleibt es so, schließe andere Tabs der App und lade neu.',
  },
});

export const Unread = (): VNode => (
  <p class="banner tone-warning" role="alert">
    {strings().title}. {strings().advice}
  </p>
);

/** Stands for a page that has nothing to show yet. */
export const PendingPage = ({ isUnread }: { isUnread: boolean }): VNode =>
  isUnread ? (
    <main>
      <Notice title={strings().title} text={strings().advice}>
        <HomeLink />
      </Notice>
    </main>
  ) : (
    <LoadingPage />
  );
