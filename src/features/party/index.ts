import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { strings } from './entry/strings';

export const party: Feature = {
  order: 1,
  pages: [
    {
      name: 'party',
      Component: lazy(async () => (await import('./plan/PartyPage')).PartyPage),
      isGame: () => true,
    },
  ],
  homeWay: () => ({
    ...strings(),
    href: '#/party',
    icon: 'trophy',
    colour: 'var(--color-brand-light)',
  }),
  room: () => import('./room'),
  inRoom: () => import('./in-room'),
  nameStoredRoom: (room) => !!room.party && strings().name,
};
