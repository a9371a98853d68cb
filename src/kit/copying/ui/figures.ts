import { formatNumber } from '../../../ui';
import { t } from './messages';

/** An accuracy is never rounded up, so that 79.7% cannot show as the 80% that it missed. */
export const percent = (accuracy: number, digits = 1): string =>
  t.percent({ accuracy: Math.floor(accuracy * 10 ** digits + 1e-9) / 10 ** digits });

export const inSeconds = (ms: number, digits?: number): string =>
  t.seconds({ seconds: formatNumber(ms / 1000, digits) });
