// What only a big screen shows loads only there.
import { lazy } from '../../shell/page/lazy';

const screen = () => import('./screen');

export const JoinPanel = lazy(async () => (await screen()).JoinPanel, 'part');
export const TvButtons = lazy(async () => (await screen()).TvButtons, 'part');
export const TvLobby = lazy(async () => (await screen()).TvLobby, 'part');
