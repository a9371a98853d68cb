import * as v from 'valibot';
import { SettingValuesSchema, type SettingValues } from '../../engine';
import { preference } from '../../ui';

/** By mode, what this device has last chosen, in a lobby or alone. */
export const usualSettings = preference<Record<string, SettingValues>>(
  'usual-settings',
  {},
  (value) => v.is(v.record(v.string(), SettingValuesSchema), value),
);

export function rememberSettings(mode: string, changed: SettingValues): void {
  const all = usualSettings.value;
  usualSettings.value = { ...all, [mode]: { ...all[mode], ...changed } };
}
