// A party night's screens load when a room has one.
import { lazy } from '../../../shell/page/lazy';

const night = () => import('./night');

export const Finale = lazy(async () => (await night()).Finale, 'part');
export const PartyCard = lazy(async () => (await night()).PartyCard, 'part');
export const PartyTable = lazy(async () => (await night()).PartyTable, 'part');
export const Planner = lazy(async () => (await night()).Planner, 'part');
export const TitleCard = lazy(async () => (await night()).TitleCard, 'part');
