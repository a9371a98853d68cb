import { useEffect } from 'preact/hooks';
import type { Shelf } from '../../storage';
import { contentsOf, deleteForGood, keepOnRequest, type Contents } from '../../storage/gallery';
import { useLoaded } from '../useLoaded';

export interface ShownShelf<T> {
  /** Undefined until storage has answered. */
  contents: Contents<T> | undefined;
  isUnread: boolean;
  put(key: string, item: T): Promise<void>;
  remove(key: string): Promise<void>;
}

/** A shelf's contents, read anew after each change and whenever the player comes back to the tab. */
export function useShelf<T extends { keptAt: number }>(shelf: Shelf<T>): ShownShelf<T> {
  const [contents, read, isUnread] = useLoaded(() => contentsOf(shelf));
  useEffect(() => {
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);
  return {
    contents,
    isUnread,
    put: (key, item) => keepOnRequest(shelf, key, item).then(read),
    remove: (key) => deleteForGood(shelf, key).then(read),
  };
}
