// The settings that say how long phases last.
import * as v from 'valibot';
import { allows, type NumberSetting, type SettingList, type ValuesOf } from '../../engine';

export const seconds = (value: number, min: number, max: number): NumberSetting => ({
  kind: 'number',
  unit: 'seconds',
  default: value,
  min,
  max,
});

export const drawSeconds = (value: number): NumberSetting => seconds(value, 5, 600);
export const writeSeconds = (value: number): NumberSetting => seconds(value, 10, 300);
export const resultSeconds = (value: number): NumberSetting => seconds(value, 2, 60);

/** For a state that keeps its settings. */
export const valuesSchema = <List extends SettingList>(
  list: List,
): v.GenericSchema<unknown, ValuesOf<List>> =>
  v.custom<ValuesOf<List>>((values) =>
    Object.entries(list).every(([key, setting]) => allows(setting, Object(values)[key])),
  );
