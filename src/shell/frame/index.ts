export { NewPage } from './NewPage';
export { RoomPage } from './RoomPage';
