import { useEffect, useState } from 'preact/hooks';

/** Whole seconds until `endsAt`, rounded up. Draws the component again only when they change. */
export function useSecondsLeft(endsAt: number, now: () => number): number {
  const read = (): number => Math.max(0, Math.ceil((endsAt - now()) / 1000));
  const [, setSeconds] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(read()), 100);
    return () => clearInterval(timer);
  }, [endsAt, now]);
  return read();
}
