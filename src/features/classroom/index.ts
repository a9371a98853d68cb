import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const classroom: Feature = {
  room: () => import('./room'),
  pages: [
    {
      name: 'classes',
      Component: lazy(async () => (await import('./classes/ClassesPage')).ClassesPage),
    },
    {
      name: 'progress',
      Component: lazy(async () => (await import('./homework/ProgressPage')).ProgressPage),
    },
  ],
};
