// A setting has no words. A mode's screens give them as `settingLabels`.

interface BaseSetting {
  /** The key of a toggle. While that is off, this setting does not apply and is not shown. */
  onlyWith?: string;
  /** A room's choice applies to all its games that have this key with `carries`, as a pace should. */
  carries?: boolean;
  /** Like `carries`, but only as a start: once a room has picked this game, it keeps its own value. */
  inherits?: boolean;
}

export interface NumberSetting extends BaseSetting {
  kind: 'number';
  default: number;
  min: number;
  max: number;
  step?: number;
  unit?: 'seconds';
}

export interface ToggleSetting extends BaseSetting {
  kind: 'toggle';
  default: boolean;
}

export interface ChoiceSetting extends BaseSetting {
  kind: 'choice';
  default: string;
  options: readonly string[];
}

export type Setting = NumberSetting | ToggleSetting | ChoiceSetting;
export type SettingList = Readonly<Record<string, Setting>>;
export type SettingValue = number | boolean | string;
export type SettingValues = Record<string, SettingValue>;

/** The values of a list declared `as const satisfies SettingList`. */
export type ValuesOf<List extends SettingList> = {
  -readonly [Key in keyof List]: List[Key] extends ChoiceSetting
    ? List[Key]['options'][number]
    : List[Key] extends NumberSetting
      ? number
      : boolean;
};

export function allows(setting: Setting, value: unknown): value is SettingValue {
  switch (setting.kind) {
    case 'number':
      return (
        Number.isInteger(value) && Number(value) >= setting.min && Number(value) <= setting.max
      );
    case 'toggle':
      return typeof value === 'boolean';
    case 'choice':
      return setting.options.some((option) => option === value);
  }
}

/** A value for every setting: the chosen one where it is allowed, else the default. */
export function withDefaults(
  list: SettingList,
  chosen: Partial<SettingValues> = {},
): SettingValues {
  return Object.fromEntries(
    Object.entries(list).map(([key, setting]) => {
      const value = chosen[key];
      return [key, allows(setting, value) ? value : setting.default];
    }),
  );
}
