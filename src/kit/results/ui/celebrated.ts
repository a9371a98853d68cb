import { placingsAmong, type Placings } from '../../../engine';
import type { ScreenProps } from '../../screens';

/**
 * The placings to celebrate. Several people who play with bots are placed among themselves,
 * as on a party night. For someone alone the bots are the rivals.
 */
export function celebrated(result: Placings, player: ScreenProps['player']): Placings {
  const people = placingsAmong(result, (seat) => !player(seat).bot);
  const { length } = people.ranking;
  const isAboutPeople = length > 1 && length < result.ranking.length && people.winners.length > 0;
  return isAboutPeople ? people : result;
}
