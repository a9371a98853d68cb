import type { ComponentChildren, VNode } from 'preact';

/** Marks a word being learned with its language. It fills a message's `<word>` tag as it is. */
export const inLanguage =
  (lang: string | null) =>
  (text: ComponentChildren): VNode => (
    <bdi lang={lang ?? undefined} translate={false}>
      {text}
    </bdi>
  );
