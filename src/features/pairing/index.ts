import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const pairing: Feature = {
  pages: [{ name: 'pair', Component: lazy(async () => (await import('./PairPage')).PairPage) }],
};
