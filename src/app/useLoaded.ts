import { useEffect, useState } from 'preact/hooks';

/** What `load` gives, undefined until it has, and a way to load it again. A new `key` does so too. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): [T | undefined, () => void] {
  const [value, setValue] = useState<T>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isWanted = true;
    void load().then((loaded) => isWanted && setValue(() => loaded));
    return () => void (isWanted = false);
  }, [key, round]);
  return [value, () => setRound((count) => count + 1)];
}
