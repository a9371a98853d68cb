export { EndingBar } from './EndingBar';
export { LeaveQuestion } from './LeaveQuestion';
export { Match } from './Match';
export { RoomMenu } from './RoomMenu';
export { countResult } from '../results/counting';
