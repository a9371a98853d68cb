import { lazyFill, type Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './entry/messages';

export const classroom: Feature = {
  order: 6,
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
  homeLink: () => ({ ...t, href: '#/classes', icon: 'people', place: 'learning' }),
  slots: {
    listButtons: lazyFill(async () => (await import('./homework/list-fills')).ProgressButton),
    shareList: lazyFill(async () => (await import('./homework/list-fills')).HandOutButton),
  },
  shelves: () => Promise.all([import('./shelves/classes'), import('./shelves/reports')]),
  room: () => import('./room'),
  inRoom: () => import('./in-room'),
  // An earlier release stored a class on its pupils' phones.
  tidyStoredRoom: (stored) =>
    !!stored.room?.class &&
    !stored.isOpener &&
    import('./stored-rooms').then(({ keepSeatOnly }) => keepSeatOnly(stored)),
  // Reports and homework that are in the room's checkpoint alone must be stored first.
  async mayEraseStoredRoom({ records, isOpener }) {
    const { letters } = (records.get('checkpoint') ?? {}) as { letters?: unknown };
    if (!isOpener || !Array.isArray(letters) || letters.length === 0) return true;
    return (await import('./stored-rooms')).storePacked(letters);
  },
};
