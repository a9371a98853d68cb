import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { strings } from './entry/strings';

export const bigScreen: Feature = {
  order: 2,
  pages: [
    {
      name: 'tv',
      Component: lazy(async () => (await import('./TvPage')).TvPage),
      isGame: (id) => id !== '',
    },
  ],
  homeWay: () => ({ ...strings(), href: '#/tv', icon: 'tv', colour: 'var(--color-accent)' }),
  inRoom: () => import('./in-room'),
};
