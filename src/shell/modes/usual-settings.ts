import { signal } from '@preact/signals';
import * as v from 'valibot';
import { SettingValuesSchema, type SettingValue, type SettingValues } from '../../engine';
import { language, preference } from '../../ui';

/** By mode, what this device has last chosen, in a lobby or alone. */
export const usualSettings = preference<Record<string, SettingValues>>(
  'usual-settings',
  {},
  (value) => v.is(v.record(v.string(), SettingValuesSchema), value),
);

/** What a new room starts with, for the settings that carry from game to game. */
export const deviceSettings = (): SettingValues => ({ writingLanguage: language.value });

/** A language to write in suits the people who are there, so it lasts only as long as the page. */
const chosenToWriteIn = signal<SettingValue | undefined>(undefined);

/** What a game without a room starts with. */
export const settingsOnDevice = (mode: string): SettingValues => ({
  ...usualSettings.value[mode],
  writingLanguage: chosenToWriteIn.value ?? language.value,
});

export function rememberSettings(mode: string, chosen: SettingValues): void {
  const { writingLanguage, ...changed } = chosen;
  if (writingLanguage) chosenToWriteIn.value = writingLanguage;
  const all = usualSettings.value;
  usualSettings.value = { ...all, [mode]: { ...all[mode], ...changed } };
}
