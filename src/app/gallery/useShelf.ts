import { useEffect, useState } from 'preact/hooks';
import type { Shelf } from '../../storage';
import { contentsOf, deleteForGood, keepOnRequest, type Contents } from '../../storage/gallery';

export interface ShownShelf<T> {
  /** Null until storage has answered. */
  contents: Contents<T> | null;
  put(key: string, item: T): Promise<void>;
  remove(key: string): Promise<void>;
}

/** A shelf's contents, read anew after each change and whenever the player comes back to the tab. */
export function useShelf<T extends { keptAt: number }>(shelf: Shelf<T>): ShownShelf<T> {
  const [contents, setContents] = useState<Contents<T> | null>(null);
  const read = async (): Promise<void> => setContents(await contentsOf(shelf));
  useEffect(() => {
    void read();
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);
  return {
    contents,
    put: (key, item) => keepOnRequest(shelf, key, item).then(read),
    remove: (key) => deleteForGood(shelf, key).then(read),
  };
}
