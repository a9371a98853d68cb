import { findMode } from '../../modes/catalogue';
import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

const Component = lazy(async () => (await import('./AlonePage')).AlonePage);

export const alone: Feature = {
  pages: [
    { name: 'alone', Component, isGame: (id) => id !== '' },
    { name: 'new', Component, when: (id) => findMode(id)?.card.seats.max === 1 },
  ],
  unfinished: async () => (await import('./unfinished')).findUnfinished(),
};
