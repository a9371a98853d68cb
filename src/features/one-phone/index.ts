import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';
import { isOffered } from './offered';

export const onePhone: Feature = {
  order: 2,
  pages: [
    {
      name: 'together',
      Component: lazy(async () => (await import('./TogetherPage')).TogetherPage),
      isGame: (id) => id !== '',
    },
  ],
  homeWay: () => ({
    ...t,
    href: '#/together',
    icon: 'phone',
    colour: 'var(--color-pink)',
    place: 'this-device',
  }),
  wayToPlay: (game) => isOffered(game) && { name: t.name, page: 'together', icon: 'phone' },
  unfinished: async () => (await import('./unfinished')).findUnfinished(),
};
