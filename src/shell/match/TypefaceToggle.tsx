import type { VNode } from 'preact';
import { plainTypeface, Toggle } from '../../ui';
import { t } from './messages';

export const TypefaceToggle = (): VNode => (
  <Toggle
    label={t.plainTypeface}
    checked={plainTypeface.value}
    onValue={(isOn) => (plainTypeface.value = isOn)}
  />
);
