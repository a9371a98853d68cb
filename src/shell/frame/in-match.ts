export { EndingBar } from '../match/EndingBar';
export { LeaveQuestion } from './LeaveQuestion';
export { Match } from '../match/Match';
export { RoomMenu } from './RoomMenu';
