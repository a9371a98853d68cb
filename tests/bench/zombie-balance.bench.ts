// Plays seeded rounds of Zombie Pixel between bots: both games, every arena, three crowds.
// The paces were tuned on other seeds than these.
import { ARENA_IDS } from '../../src/modes/zombie-pixel/arenas';
import { LANTERN_TICKS } from '../../src/modes/zombie-pixel/night';
import { TICK_MS } from '../../src/modes/zombie-pixel/pace';
import { mean, percentile, report, sum } from './report';
import { FRAMING_BYTES, ourWire } from './wire/ours';
import { momentsOf, startRound } from './zombie-round';

const ROUNDS = 200;
const CROWDS = [8, 20, 100];
const GAMES = [
  ['Classic', {}],
  ...ARENA_IDS.map((arena) => [`Lantern Night, ${arena}`, { lanternNight: true, arena }]),
];
const seconds = (ticks) => (ticks * TICK_MS) / 1000;

function summaryOf(moments) {
  const states = moments.map(({ state }) => state);
  const [first, last] = [states[0], states.at(-1)];
  return {
    length: seconds(last.tick),
    survivorsWon: last.survivors > 0,
    firstBite: seconds(states.find(({ feed }) => feed.length > 0)?.tick ?? Infinity),
    lanterns: (first.roundTicks - last.roundTicks) / LANTERN_TICKS,
    graves: new Set(states.map(({ night }) => night?.frenzyUntil)).size - 1,
  };
}

function bytesPerSecond(moments) {
  const seats = moments[0].state.figures.map(({ seat }) => seat);
  const wire = ourWire(seats);
  const frames = moments.flatMap(({ state, now }) => wire.send(state, now)).filter(Boolean);
  const bytes = sum(frames.map((frame) => FRAMING_BYTES + frame.bytes.length));
  return bytes / seats.length / (moments.at(-1).now / 1000);
}

for (const [name, settings] of GAMES) {
  for (const crowd of CROWDS) {
    const play = (round) => momentsOf(startRound(`balance ${round}`, crowd, settings));
    const rounds = Array.from({ length: ROUNDS }, (_, round) => summaryOf(play(round)));
    const all = (figure) => rounds.map((round) => round[figure]);
    const survivorsWin = 100 * mean(all('survivorsWon'));
    console.log(`${name}, ${ROUNDS} rounds of ${crowd}`);
    report('  Median round', percentile(all('length'), 50), 's', { atLeast: 60 });
    report('  Won by the survivors', survivorsWin, '%', { atLeast: 25 });
    report('  Won by the zombies', 100 - survivorsWin, '%', { atLeast: 25 });
    report('  Earliest bite', Math.min(...all('firstBite')), 's');
    if (settings.lanternNight) {
      report('  Lanterns lit in a round', mean(all('lanterns')), '');
      report('  Graves opened in a round', mean(all('graves')), '');
    }
    if (crowd === 100)
      report('  Views to a player', mean([0, 1, 2].map(play).map(bytesPerSecond)), 'B/s', {
        atMost: 1000,
      });
  }
}
