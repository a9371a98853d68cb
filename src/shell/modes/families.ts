import type { ModeCard, SettingValues } from '../../engine';
import { CATALOGUE } from '../../modes/catalogue';
import { funOf } from './fun';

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

const familyOf = ({ family, id }: ModeCard): string => family ?? id;

/** A family keeps its own order. */
export const funniestFirst = (games: Game[]): Game[] =>
  [...games].sort((a, b) => funOf({ id: familyOf(b) }) - funOf({ id: familyOf(a) }));

export const allGames = (): Game[] => funniestFirst(CATALOGUE.flatMap(({ card }) => gamesOf(card)));

export function familiesOf(games: Game[]): Family[] {
  return [...new Set(games.map(familyOf))].map((id) => ({
    id,
    games: games.filter((game) => familyOf(game) === id) as Family['games'],
  }));
}
