export { PartyCard } from './PartyCard';
export { PartyTable } from '../plan/PartyTable';
export { Planner } from '../plan/Planner';
export { Finale } from './Finale';
export { TitleCard } from './TitleCard';
