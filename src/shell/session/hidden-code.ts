import { preference } from '../../ui';

/** For streamers: a big screen shows neither its room's code nor the QR code. */
export const codeHidden = preference('hide-code', false);
