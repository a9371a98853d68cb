import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './atoms.css';

export interface SelectProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  options: readonly { value: Value; label: string }[];
  disabled?: boolean;
  onValue(value: Value): void;
}

export function Select<Value extends string>(props: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="option">
      <label for={id} class={props.hideLabel ? 'sr-only' : undefined}>
        {props.label}
      </label>
      <select
        id={id}
        class="input"
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onValue(event.currentTarget.value as Value)}
      >
        {props.options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
