import { findMode } from '../../modes/catalogue';
import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';

const Component = lazy(async () => (await import('./AlonePage')).AlonePage);

export const alone: Feature = {
  order: 9,
  pages: [
    {
      name: 'alone',
      Component: lazy(async () => (await import('./GamesPage')).GamesPage),
      when: (id) => id === '',
    },
    { name: 'alone', Component, isGame: () => true },
    { name: 'new', Component, when: (id) => findMode(id)?.card.seats.max === 1 },
  ],
  homeWay: () => ({
    name: t.name,
    hint: t.hint,
    href: '#/alone',
    icon: 'bot',
    colour: 'var(--color-accent)',
    place: 'this-device',
  }),
  wayToPlay: (game) => game.seats.max > 1 && { name: t.withBots, page: 'alone', icon: 'bot' },
  unfinished: async () => (await import('./unfinished')).findUnfinished(),
};
