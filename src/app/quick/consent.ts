import { preference } from '../../ui';

/** The player has read that strangers can learn their network address. */
export const warnedOfStrangers = preference('quick-play-notice', false);
