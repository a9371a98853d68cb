import type { Shelf } from '../../storage';
import { contentsOf, type Contents } from '../../storage/gallery';
import { useLoaded } from '../../shell/stored-data/useLoaded';

export interface ShownShelf<T> {
  /** Undefined until storage has answered. */
  contents: Contents<T> | undefined;
  isUnread: boolean;
  put(key: string, item: T): Promise<void>;
  remove(key: string): Promise<void>;
}

/** A shelf's contents, read anew after each change. */
export function useShelf<T extends { keptAt: number }>(shelf: Shelf<T>): ShownShelf<T> {
  const [contents, read, isUnread] = useLoaded(() => contentsOf(shelf));
  return {
    contents,
    isUnread,
    put: (key, item) => shelf.put(key, item).then(read),
    remove: (key) => shelf.remove(key).then(read),
  };
}
