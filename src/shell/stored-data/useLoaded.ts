import { useEffect, useState } from 'preact/hooks';
import { RETRY_MS } from '../../storage/database';
import { StorageError } from '../../storage/database/fault';
import { storageNews } from '../../storage/database/news';

/**
 * What `load` gives, undefined until it has, and a way to load it again. A new `key` does so too,
 * and so does what another tab or a merge has saved.
 * While storage does not answer, it `isUnread`, keeps what it had and tries again by itself.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  key?: unknown,
): [value: T | undefined, reload: () => void, isUnread: boolean] {
  const [{ value, isUnread }, setState] = useState<{ value?: T; isUnread: boolean }>({
    isUnread: false,
  });
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((count) => count + 1);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (loaded) => isWanted && setState({ value: loaded, isUnread: false }),
      (error: unknown) => {
        if (!(error instanceof StorageError)) throw error;
        if (isWanted) setState((old) => ({ ...old, isUnread: true }));
        setTimeout(() => isWanted && reload(), RETRY_MS);
      },
    );
    return () => void (isWanted = false);
  }, [key, round, storageNews.value]);
  return [value, reload, isUnread];
}
