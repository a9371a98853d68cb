export { JoinPanel, TvButtons } from './JoinPanel';
export { TvLobby } from './TvLobby';
export { QuietControls } from './QuietControls';
