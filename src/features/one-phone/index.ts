import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';

export const onePhone: Feature = {
  order: 2,
  pages: [
    {
      name: 'together',
      Component: lazy(async () => (await import('./TogetherPage')).TogetherPage),
      isGame: (id) => id !== '',
    },
  ],
  homeWay: () => ({ ...t, href: '#/together', icon: 'people', colour: 'var(--color-pink)' }),
};
