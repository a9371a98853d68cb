import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { BringAlongLink, SyncLink } from './links';

export const sync: Feature = {
  pages: [
    { name: 'sync', Component: lazy(async () => (await import('./screens/SyncPage')).SyncPage) },
  ],
  slots: { otherDevice: SyncLink, installSteps: BringAlongLink },
};
