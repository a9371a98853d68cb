import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

export const gallery: Feature = {
  pages: [
    { name: 'gallery', Component: lazy(async () => (await import('./GalleryPage')).GalleryPage) },
  ],
};
