import type { ModeCard, SettingValues } from '../../engine';
import { findMode } from '../../modes/catalogue';
import { gamesOf, type Game } from './families';
import { modeWords, type ModeWords } from './names';
import { rememberSettings } from './usual-settings';

export function gameWords({ id, variant = '' }: Game): ModeWords {
  const words = modeWords(id);
  return words.variants && variant in words.variants ? words.variants[variant]! : words;
}

/** Such as `#/alone/zombie-pixel/lantern-night`. */
export const gameAddress = (page: string, { id, variant }: Game): string =>
  `#/${page}/${id}${variant ? `/${variant}` : ''}`;

export const isPlayedWith = ({ settings = {} }: Game, values: SettingValues): boolean =>
  Object.entries(settings).every(([key, value]) => values[key] === value);

/** The variant that these settings make of a mode. */
export const gameWith = (card: ModeCard, values: SettingValues | null): Game =>
  gamesOf(card).find((game) => values && isPlayedWith(game, values)) ?? card;

/** Makes the variant that an address names this device's usual one, which a new game starts from. */
export function chooseVariant(mode: string, name: string): Game | undefined {
  const game = gamesOf(findMode(mode)!.card).find(({ variant }) => variant === name);
  if (game) rememberSettings(mode, game.settings!);
  return game;
}
