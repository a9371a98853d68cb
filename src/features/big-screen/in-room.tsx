import type { InRoom } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';

const screen = () => import('./screen');
const JoinPanel = lazy(async () => (await screen()).JoinPanel, 'part');
const QuietControls = lazy(async () => (await screen()).QuietControls, 'part');
const TvButtons = lazy(async () => (await screen()).TvButtons, 'part');
const TvLobby = lazy(async () => (await screen()).TvLobby, 'part');

export const inRoom: InRoom = {
  slots: {
    topBar: ({ context }) => context.tv && <TvButtons />,
    overlay: ({ context }) => context.tv && <QuietControls context={context} />,
    lobby: ({ context }) => context.tv && <TvLobby context={context} />,
    besideMatch: ({ context }) => context.tv && <JoinPanel context={context} isSmall />,
  },
};
