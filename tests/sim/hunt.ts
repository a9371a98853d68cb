// Plays short faulty games of several kinds until one fails. scripts/planted.js uses it.
import { mode as example } from '../../src/modes/lone-number/mode';
import { mode as zombies } from '../../src/modes/zombie-pixel/mode';
import { playMatch } from './play';
import { shortSettings } from './short-settings';

export async function findFailure(games) {
  for (let game = 1; game <= games; game++) {
    const mode = game % 20 === 0 ? zombies : example;
    const room = {
      players: [2, 3, 3, 4, 5][game % 5] + Number(mode === zombies),
      inClass: game % 7 === 0,
    };
    try {
      await playMatch(mode, {
        ...room,
        matches: 3,
        seed: game,
        settings: shortSettings(mode),
        faults: true,
      });
    } catch (error) {
      return { game, message: error.message.split('\n')[0] };
    }
  }
  return null;
}
