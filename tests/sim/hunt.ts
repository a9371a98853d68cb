// Plays short faulty games of several kinds. scripts/planted.js and the soak benchmark use it.
import { mode as example } from '../../src/modes/lone-number/mode';
import { mode as zombies } from '../../src/modes/zombie-pixel/mode';
import { playMatch } from './play';
import { shortSettings } from './short-settings';

/** Three matches in one room. The game's number is its seed, and decides the kind of room. */
export function playGame(game) {
  const mode = game % 20 === 0 ? zombies : example;
  return playMatch(mode, {
    players: [2, 3, 3, 4, 5][game % 5] + Number(mode === zombies),
    inClass: game % 7 === 0,
    matches: 3,
    seed: game,
    settings: shortSettings(mode),
    faults: true,
  });
}

export async function findFailure(games) {
  for (let game = 1; game <= games; game++) {
    try {
      await playGame(game);
    } catch (error) {
      return { game, message: error.message.split('\n')[0] };
    }
  }
  return null;
}
