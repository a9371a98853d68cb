import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';

export const bigScreen: Feature = {
  order: 2,
  pages: [
    {
      name: 'tv',
      Component: lazy(async () => (await import('./TvPage')).TvPage),
      isGame: (id) => id !== '',
    },
  ],
  homeLink: () => ({ ...t, href: '#/tv', icon: 'tv', place: 'friends' }),
  inRoom: () => import('./in-room'),
};
