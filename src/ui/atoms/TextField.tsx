import type { ComponentProps, Ref, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { classes } from '../base/classes';
import './atoms.css';

type InputProps = Pick<
  ComponentProps<'input'>,
  | 'placeholder'
  | 'maxLength'
  | 'disabled'
  | 'readOnly'
  | 'autofocus'
  | 'autocapitalize'
  | 'autocomplete'
  | 'inputMode'
  | 'enterKeyHint'
  | 'lang'
  | 'dir'
  | 'onBlur'
  | 'onFocus'
>;

export interface TextFieldProps extends InputProps {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** Keep it in the screen's own state, so that no incoming view overwrites typing. */
  value: string;
  onValue(value: string): void;
  /** Enter, unless it only picks an input method's candidate. */
  onEnter?(value: string): void;
  error?: string | null;
  type?: 'text' | 'password' | 'search';
  /** Sets the text in the face for codes and words. */
  clear?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  class?: string;
}

/** Safari ends composition before the key event, and marks it only by this code. */
const IME_KEY_CODE = 229;

export function TextField(props: TextFieldProps): VNode {
  const { label, hideLabel, onValue, onEnter, error, clear, inputRef, type, ...input } = props;
  const id = useId();
  return (
    <div class={classes('field', props.class)}>
      <label for={id} class={hideLabel ? 'sr-only' : 'field-label'}>
        {label}
      </label>
      <input
        autocomplete="off"
        spellcheck={false}
        {...input}
        type={type as 'text'}
        id={id}
        ref={inputRef}
        class={classes('input', clear && 'clear-type')}
        aria-invalid={!!error}
        aria-describedby={error ? `${id}-error` : undefined}
        onInput={(event) => onValue(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          const composing = event.isComposing || event.keyCode === IME_KEY_CODE;
          if (composing || onEnter) event.preventDefault();
          if (!composing) onEnter?.(event.currentTarget.value);
        }}
      />
      {error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
