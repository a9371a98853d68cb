import type { InRoom } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

const FollowList = lazy(async () => (await import('./editing/FollowList')).FollowList, 'part');

const shown = new WeakSet<object>();

export const inRoom: InRoom = {
  slots: {
    overlay({ context }) {
      const { match, isOpener, isOwner, room } = context;
      const bringsLists = isOwner ? isOpener : context.runsGames;
      return !match && bringsLists && !!room.attachedLabel && <FollowList context={context} />;
    },
  },
  onChange(session, { files }) {
    if (!files || shown.has(files)) return;
    shown.add(files);
    import('./room-files').then(({ showRoomFiles }) => showRoomFiles(session)).catch(console.error);
  },
};
