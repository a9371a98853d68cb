import './play.css';

export { NewPage } from './NewPage';
export { RoomPage } from './RoomPage';
export { PartyPage } from '../party/PartyPage';
