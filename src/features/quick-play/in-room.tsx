import type { InRoom } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { t } from './messages';

const Ballot = lazy(async () => (await import('./Ballot')).Ballot, 'part');
const PublicBar = lazy(async () => (await import('./PublicBar')).PublicBar, 'part');

export const inRoom: InRoom = {
  slots: {
    abovePlayers: ({ context }) => context.room.hasBallot && <Ballot context={context} />,
    start: ({ context }) => context.room.isPublic && <PublicBar context={context} />,
  },
  banner: ({ me, room }) =>
    me !== null && room.idleWarned.includes(me) && { name: 'idle', icon: 'clock', text: t.idle },
};
