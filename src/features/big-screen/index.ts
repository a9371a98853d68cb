import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const bigScreen: Feature = {
  pages: [{ name: 'tv', Component: lazy(async () => (await import('./TvPage')).TvPage) }],
};
