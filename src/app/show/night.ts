export { PartyCard } from '../party/PartyCard';
export { PartyTable } from '../party/PartyTable';
export { Planner } from '../party/Planner';
export { Finale } from './Finale';
export { TitleCard } from './TitleCard';
