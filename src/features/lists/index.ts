import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import type { WordList } from '../../storage/lists';
import { t } from './entry/messages';

declare module '../../shell/feature/slots' {
  interface PageSlots {
    /** Buttons beside a list's "Share". */
    listButtons: { list: WordList };
    /** Other ways to share a list, in its dialog. */
    shareList: { list: WordList };
  }
}

export const lists: Feature = {
  order: 5,
  pages: [
    { name: 'lists', Component: lazy(async () => (await import('./editing/ListsPage')).ListsPage) },
    { name: 'list', Component: lazy(async () => (await import('./sharing/ListPage')).ListPage) },
  ],
  homeLink: () => ({ ...t, href: '#/lists', icon: 'book', place: 'learning' }),
  room: () => import('./room'),
  inRoom: () => import('./in-room'),
};
