import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';

export const gallery: Feature = {
  order: 4,
  pages: [
    { name: 'gallery', Component: lazy(async () => (await import('./GalleryPage')).GalleryPage) },
  ],
  homeLink: () => ({ ...t, href: '#/gallery', icon: 'picture' }),
};
