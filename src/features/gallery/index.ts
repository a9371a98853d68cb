import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { strings } from './entry/strings';

export const gallery: Feature = {
  order: 4,
  pages: [
    { name: 'gallery', Component: lazy(async () => (await import('./GalleryPage')).GalleryPage) },
  ],
  homeLink: () => ({ ...strings(), href: '#/gallery', icon: 'picture' }),
};
