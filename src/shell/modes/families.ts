import type { ModeCard, SettingValues } from '../../engine';
import { CATALOGUE } from '../../modes/catalogue';

/** What a person picks: a mode, or one of its variants. */
export interface Game extends ModeCard {
  variant?: string;
  /** Those that make it that variant. */
  settings?: SettingValues;
}

/** The games behind one tile. `id` names it in `src/modes/messages`. */
export interface Family {
  id: string;
  games: [Game, ...Game[]];
}

export const gamesOf = (card: ModeCard): Game[] =>
  card.variants
    ? Object.entries(card.variants).map(([variant, own]) => ({ ...card, ...own, variant }))
    : [card];

export const allGames = (): Game[] => CATALOGUE.flatMap(({ card }) => gamesOf(card));

export function familiesOf(games: Game[]): Family[] {
  const idOf = ({ family, id }: Game): string => family ?? id;
  return [...new Set(games.map(idOf))].map((id) => ({
    id,
    games: games.filter((game) => idOf(game) === id) as Family['games'],
  }));
}

/** Such as `#/alone/zombie-pixel/lantern-night`. */
export const gameAddress = (page: string, { id, variant }: Game): string =>
  `#/${page}/${id}${variant ? `/${variant}` : ''}`;
