import './play.css';

export { NewPage } from './NewPage';
export { RoomPage } from './RoomPage';
export { PartyPage } from '../../features/party/plan/PartyPage';
