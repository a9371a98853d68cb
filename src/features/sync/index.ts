import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const sync: Feature = {
  pages: [
    { name: 'sync', Component: lazy(async () => (await import('./entrance')).loadSyncPage()) },
  ],
};
