import { useEffect, useRef, useState } from 'preact/hooks';

/** A tap's click comes after the finger has lifted, and must find things where they were. */
const CLICK_MS = 150;

/** The value as it was when the finger came down, until that finger has lifted. */
export function useStillUnderFinger<Value>(value: Value): Value {
  const [isDown, setDown] = useState(false);
  const held = useRef(value);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = ({ type }: Event): void => {
      clearTimeout(timer);
      if (type === 'pointerdown') setDown(true);
      else timer = setTimeout(() => setDown(false), CLICK_MS);
    };
    for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
      addEventListener(type, follow, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  if (!isDown) held.current = value;
  return held.current;
}
