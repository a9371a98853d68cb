import type { SessionState } from '../../room';

/** False on a pupil's phone, which stores nothing about anyone else. */
export const mayStoreOthers = ({ policy, isOpener }: SessionState): boolean =>
  isOpener || policy.stores === 'anyone';
