import { t } from '../../modes/messages';

export interface ModeWords {
  name: string;
  /** One short line. */
  tagline: string;
  /** For a solo mode that starts as it opens: names a second link, to its menu. */
  menuLink?: string;
  /** Replaces the number of players on its tile. */
  seats?: string;
  /** For each variant but the plain game. */
  variants?: Record<string, ModeWords>;
}

/** A mode that this version of the app does not have goes by its id. */
export const modeWords = (id: string): ModeWords =>
  Object.hasOwn(t, id) ? { ...t[id as keyof typeof t] } : { name: id, tagline: '' };

export const modeName = (id: string): string => modeWords(id).name;
