import type { VNode } from 'preact';
import './atoms.css';

export interface ToggleProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onValue(checked: boolean): void;
}

export function Toggle({ label, onValue, ...input }: ToggleProps): VNode {
  return (
    <label class="option">
      <span>{label}</span>
      <input
        type="checkbox"
        class="toggle"
        {...input}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
    </label>
  );
}
