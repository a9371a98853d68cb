import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const lists: Feature = {
  pages: [
    { name: 'lists', Component: lazy(async () => (await import('./editing/ListsPage')).ListsPage) },
    { name: 'list', Component: lazy(async () => (await import('./sharing/ListPage')).ListPage) },
  ],
};
