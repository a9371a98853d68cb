import type { ComponentProps, VNode } from 'preact';

/** For screen readers alone. It is read whole at each change, also if only one of its parts is new. */
export const Announcement = (props: ComponentProps<'p'>): VNode => (
  <p class="sr-only" aria-live="polite" aria-atomic {...props} />
);
