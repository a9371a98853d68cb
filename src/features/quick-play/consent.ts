import { preference } from '../../ui/basics';

/** The player has read what strangers in a public room see. */
export const warnedOfStrangers = preference('quick-play-notice', false);
