import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const quickPlay: Feature = {
  room: () => import('./room'),
  pages: [{ name: 'quick', Component: lazy(async () => (await import('./QuickPage')).QuickPage) }],
};
