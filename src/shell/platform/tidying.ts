import { hasStoredAnything } from '../../storage/database/name';

/**
 * Settles once stored rooms have been tidied. It is done whatever page opens, since a pupil may
 * never open a game again. A first visit is spared the script.
 */
export const roomsTidied = hasStoredAnything()
  .then(async (has) => has && (await import('./stored-rooms')).tidyRooms())
  .catch(() => {});
