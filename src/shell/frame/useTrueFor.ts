import { useEffect, useState } from 'preact/hooks';

/** True once `condition` has held for `ms` without a break. */
export function useTrueFor(condition: boolean, ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setHasLasted(false);
    const timer = setTimeout(() => setHasLasted(true), ms);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && hasLasted;
}
