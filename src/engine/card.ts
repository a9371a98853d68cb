import type { ModeIdentity } from './contract';
import type { SettingValues } from './settings';

/** The home screen loads every card, so keep it small. A mode's name is in `src/modes/messages`. */
export interface ModeCard extends ModeIdentity {
  group: 'pixel' | 'duel' | 'words';
  /** Square pixel art from `art()`, 12 cells wide. */
  art: string;
  /** Shares a tile with the mode of this id, or with all that give this name. Left out, it has its own. */
  family?: string;
  /** Settings that make it another game, each offered by name. The first is the plain game. */
  variants?: Record<string, { settings: SettingValues; art?: string }>;
  /** A cup names the duel that it is made of. */
  cupOf?: string;
  /** People act at the same moment or watch each other live, so it cannot be played on one phone. */
  needsOwnDevices?: boolean;
  /** How a game for several is played alone. Left out, it has three bots if its seats allow. */
  alone?: {
    bots: number;
    /** Replaces the defaults in a device's first game, which is against easy bots. */
    firstSettings?: SettingValues;
    /** Its first game has a lesson of its own, so the app shows no tips above it. */
    teachesItself?: boolean;
  };
}

/** What a mode's rules share with its card. */
export function identityOf(card: ModeCard): ModeIdentity {
  const { id, version, seats, publicStart, partySettings } = card;
  return { id, version, seats, publicStart, partySettings };
}
