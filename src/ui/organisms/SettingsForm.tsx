import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type {
  NumberSetting,
  Setting,
  SettingList,
  SettingValue,
  SettingValues,
} from '../../engine';
import { allows } from '../../engine/settings';
import { Button } from '../atoms/Button';
import { Select } from '../atoms/Select';
import { Toggle } from '../atoms/Toggle';
import { t } from '../messages';
import './settings-form.css';

export interface SettingLabel {
  label: string;
  hint?: string;
  /** For a choice, by value. */
  options?: Record<string, string>;
}

export interface SettingsFormProps {
  list: SettingList;
  /** Has one for each key of `list`. */
  labels: Partial<Record<string, SettingLabel>>;
  values: Partial<SettingValues>;
  readOnly?: boolean;
  /** Gets only the setting that changed, and only a value that it allows. */
  onChange(changed: SettingValues): unknown;
}

/** A labelled input for each of a mode's settings. */
export function SettingsForm({
  list,
  labels,
  values,
  readOnly,
  onChange,
}: SettingsFormProps): VNode {
  const Row = readOnly ? Shown : Input;
  const applying = Object.entries(list).filter(
    ([, { onlyWith }]) => !onlyWith || (values[onlyWith] ?? list[onlyWith]!.default),
  );
  return (
    <div class="settings-form">
      {applying.map(([key, setting]) => {
        const words = labels[key]!;
        return (
          <div key={key} data-setting={key}>
            <Row
              setting={setting}
              words={words}
              value={values[key] ?? setting.default}
              onValue={(value) => onChange({ [key]: value })}
            />
            {'hint' in words && !readOnly && <p class="setting-hint">{words.hint}</p>}
          </div>
        );
      })}
    </div>
  );
}

interface RowProps<Kind = Setting, Value = SettingValue> {
  setting: Kind;
  words: SettingLabel;
  value: Value;
  onValue(value: Value): unknown;
}

export function settingText({ setting, words, value }: Omit<RowProps, 'onValue'>): string {
  if (setting.kind === 'toggle') return value ? t.on : t.off;
  if (setting.kind === 'number')
    return setting.unit ? t.seconds({ seconds: Number(value) }) : String(value);
  return words.options![String(value)] ?? '';
}

const Shown = (props: RowProps): VNode => (
  <p class="setting-shown">
    <span class="muted">{props.words.label}</span> <b>{settingText(props)}</b>
  </p>
);

function Input({ setting, words, value, onValue }: RowProps): VNode {
  const { label } = words;
  switch (setting.kind) {
    case 'toggle':
      return <Toggle label={label} checked={value === true} onValue={onValue} />;
    case 'number':
      return <Stepper setting={setting} words={words} value={Number(value)} onValue={onValue} />;
    case 'choice': {
      const options = setting.options.map((option) => ({
        value: option,
        label: words.options![option]!,
      }));
      return <Select label={label} value={String(value)} options={options} onValue={onValue} />;
    }
  }
}

function Stepper({ setting, words, value, onValue }: RowProps<NumberSetting, number>): VNode {
  const { min, max, step = 1 } = setting;
  const id = useId();
  // While someone types, the value that comes back must not overwrite the field.
  const [draft, setDraft] = useState<string | null>(null);
  const valid = draft === null || (draft !== '' && allows(setting, Number(draft)));
  const clamp = (number: number): number => Math.min(max, Math.max(min, Math.round(number)));
  const type = (text: string): void => {
    setDraft(text);
    if (text !== '' && allows(setting, Number(text))) onValue(Number(text));
  };
  const finish = (): void => {
    if (draft && !valid) onValue(clamp(Number(draft)));
    setDraft(null);
  };
  // For fingers and mice only: the field itself steps with the arrow keys.
  const stepButton = (icon: 'minus' | 'plus', to: number): VNode => (
    <Button
      aria-hidden
      tabIndex={-1}
      icon={icon}
      disabled={clamp(to) === value}
      onClick={() => onValue(clamp(to))}
    />
  );
  return (
    <>
      <div class="option">
        <span>
          <label for={id}>{words.label}</label>
          {setting.unit && <span class="muted">&nbsp;{t.secondsUnit}</span>}
        </span>
        <span class="stepper" data-repeats>
          {stepButton('minus', (Math.ceil(value / step) - 1) * step)}
          <input
            id={id}
            class="input"
            type="number"
            inputMode="numeric"
            min={min}
            max={max}
            value={draft ?? value}
            aria-invalid={!valid}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={finish}
          />
          {stepButton('plus', (Math.floor(value / step) + 1) * step)}
        </span>
      </div>
      {!valid && (
        <p class="field-error" role="alert">
          {t.range({ min, max })}
        </p>
      )}
    </>
  );
}
