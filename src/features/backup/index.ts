import { lazyFill, type Feature } from '../../shell/feature';

export const backup: Feature = {
  slots: {
    settings: lazyFill(async () => (await import('./SettingsCard')).SettingsCard),
    safekeeping: lazyFill(async () => (await import('./safekeeping/Safekeeping')).Safekeeping),
  },
};
