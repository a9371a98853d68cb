// What only a public room shows loads only there.
import { lazy } from '../../shell/page/lazy';

export const Ballot = lazy(async () => (await import('./Ballot')).Ballot, 'part');
export const PublicBar = lazy(async () => (await import('./PublicBar')).PublicBar, 'part');
