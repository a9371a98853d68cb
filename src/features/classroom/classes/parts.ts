// A class's screens load when a room has one.
import { lazy } from '../../../shell/lazy';

export const Desk = lazy(async () => (await import('./Desk')).Desk, 'part');
export const Enrolment = lazy(async () => (await import('./Enrolment')).Enrolment, 'part');
