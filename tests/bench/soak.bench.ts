// Plays 20,000 faulty matches in the simulator, and lists every game that fails.
import { playGame } from '../sim/hunt';

const MATCHES = 20_000;

let [matches, failures] = [0, 0];
for (let game = 1; matches < MATCHES; game++) {
  try {
    matches += (await playGame(game)).matches;
  } catch (error) {
    failures++;
    console.log(`Game ${game} fails: ${error.message.split('\n')[0]}`);
  }
  if (game % 500 === 0) console.log(`${matches} matches…`);
}
console.log(`${matches} faulty matches played, ${failures} games failed.`);
if (failures > 0) process.exitCode = 1;
