import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const party: Feature = {
  room: () => import('./room'),
  pages: [
    { name: 'party', Component: lazy(async () => (await import('./plan/PartyPage')).PartyPage) },
  ],
};
