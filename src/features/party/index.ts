import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';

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
    ...t,
    href: '#/party',
    icon: 'trophy',
    colour: 'var(--color-brand-light)',
  }),
  room: () => import('./room'),
  inRoom: () => import('./in-room'),
  nameStoredRoom: (room) => !!room.party && t.name,
};
