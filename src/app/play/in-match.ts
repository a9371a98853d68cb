export { EndingBar } from './EndingBar';
export { Match } from './Match';
export { RoomMenu } from './RoomMenu';
export { countResult } from '../results/counting';
