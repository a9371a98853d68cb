import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './secret-card.css';

const PEEK_MS = 4000;

/** It lies face down until it is tapped, and turns back by itself. Keep every role's face alike from afar. */
export function SecretCard({
  back,
  children,
}: {
  back: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  const [isUp, setUp] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setUp(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [isUp]);
  return (
    <button type="button" class="secret-card" aria-live="polite" onClick={() => setUp(!isUp)}>
      <span key={isUp}>{isUp ? children : back}</span>
    </button>
  );
}
