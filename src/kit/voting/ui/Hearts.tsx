import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, classes, Icon, playSound, playTones } from '../../../ui';
import './hearts.css';

interface HeartsProps {
  /** Left out while it is secret. */
  count?: number;
  /** The count in words. */
  label: string;
  /** Null if this device cannot give one. The rules refuse a second as `already-hearted`. */
  giving: { label: string; isGiven: boolean; send(): Promise<string | null> } | null;
}

/** The hearts that something has got, and the button that gives it one for good. */
export function Hearts({ count, label, giving }: HeartsProps): VNode {
  // Spectators share one view, which cannot tell them of their own heart.
  const [given, setGiven] = useState(false);
  const hearts = count ?? 0;
  const before = useRef(hearts);
  useEffect(() => {
    const hz = 520 + 70 * Math.min(hearts, 12);
    if (hearts > before.current) playTones([{ hz, toHz: hz * 1.5, ms: 90, wave: 'triangle' }]);
    before.current = hearts;
  }, [hearts]);
  const shown = (
    <span key={hearts} class={classes('hearts-count', hearts > 0 && 'hearts-loved')}>
      <Icon name="heart" /> {count}
    </span>
  );
  if (!giving) {
    return (
      <span class="hearts" role="img" aria-label={label}>
        {shown}
      </span>
    );
  }
  const give = async (): Promise<void> => {
    setGiven(true);
    if (count === undefined) playSound('pop');
    const refusal = await giving.send();
    if (refusal && refusal !== 'already-hearted') setGiven(false);
  };
  return (
    <Button
      class="hearts"
      label={giving.label}
      aria-pressed={giving.isGiven || given}
      onClick={give}
    >
      {shown}
    </Button>
  );
}
