/** Sibling sites may share the origin, so the name says whose it is. */
export const DATABASE = 'pixel-parlor';

/** Asks without opening the database. False where storage is refused. */
export async function hasStoredAnything(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return false;
  }
}
