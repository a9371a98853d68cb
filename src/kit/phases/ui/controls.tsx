// What only the room's owner has.
import type { VNode } from 'preact';
import { Button } from '../../../ui';
import { strings } from './strings';

interface HideButtonProps {
  hidden: boolean;
  onChange(hidden: boolean): void;
}

/** Hides something for everyone. The button that takes its place undoes that. */
export function HideButton({ hidden, onChange }: HideButtonProps): VNode {
  return (
    <Button
      key={hidden}
      variant="ghost"
      icon={hidden ? 'eye' : 'eye-off'}
      label={hidden ? strings().show : strings().hide}
      onClick={() => onChange(!hidden)}
    />
  );
}

export function NextButton({ onClick }: { onClick(): void }): VNode {
  return (
    <Button variant="brand" icon="next" onClick={onClick}>
      {strings().next}
    </Button>
  );
}
