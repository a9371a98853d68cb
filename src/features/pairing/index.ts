import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';

export const pairing: Feature = {
  order: 7,
  pages: [
    { name: 'pair', Component: lazy(async () => (await import('./screens/PairPage')).PairPage) },
  ],
  homeLink: () => ({ ...t, href: '#/pair', icon: 'qr', place: 'friends' }),
  inRoom: () => import('./in-room'),
};
