// A class's screens load when a room has one.
import { lazy } from '../../../shell/page/lazy';

export const TeacherPanel = lazy(async () => (await import('./TeacherPanel')).TeacherPanel, 'part');
export const Enrolment = lazy(async () => (await import('./Enrolment')).Enrolment, 'part');
