// How a survivor in Zombie Pixel fares behind a slow link, with the host's allowance and without.
import { Random } from '../../src/engine';
import { stepsBetween } from '../../src/modes/zombie-pixel/arena';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { Prediction } from '../../src/modes/zombie-pixel/prediction';
import { mean, percentile, report } from './report';
import { startRound } from './zombie-round';

const ROUNDS = 300;
const CROWD = 20;
const FRAME_MS = 20;

/** The bot steers seat 0 by what its screen shows. Null if that seat is the first zombie. */
function flee(seed: string, roundTripMs: number, tellsItsTick: boolean) {
  const match = startRound(seed, CROWD, {}, 1);
  if (match.state.figures[0].role !== 'survivor') return null;
  const [random, prediction] = [Random.from(seed), new Prediction()];
  const [up, down] = [[], []];
  const post = (link, item) => link.push({ item, at: match.now + roundTripMs / 2 });
  const arrived = (link) => (link[0]?.at <= match.now ? [link.shift().item, ...arrived(link)] : []);
  const lastShownAt = new Map();
  let touchedAt = 0;
  let [view, heading] = [match.view(0), 0];

  while (match.state.phase !== 'results' && match.state.figures[0].role === 'survivor') {
    view = arrived(down).at(-1) ?? view;
    const own = view.figures[0];
    const { x, y } = prediction.place(view, own);
    lastShownAt.set(`${x},${y}`, match.now);
    const shown = {
      ...view,
      figures: view.figures.with(0, { ...own, x, y }),
      self: { ...view.self, waiting: 0, readyAt: 0 },
    };
    const { action } = mode.bot(shown, heading, {
      now: match.now,
      random,
      seat: 0,
      level: 'normal',
    });
    const step = action && prediction.step(view, own, action.direction, match.now);
    if (step) {
      heading = step.direction;
      post(up, { ...step, seen: tellsItsTick ? step.seen : undefined });
    }
    for (const action of arrived(up)) match.act(0, action);
    const { tick, runners, figures } = match.state;
    match.advance(match.now + FRAME_MS);
    // The allowance puts some time between the touch and the bite, unless that comes on the next cell.
    if (!runners[0].grab || stepsBetween(figures[0], match.state.figures[0]) > 0)
      touchedAt = match.now;
    if (match.state.tick !== tick) post(down, match.view(0));
  }
  const { x, y, role } = match.state.figures[0];
  const staleMs =
    role === 'survivor' ? null : Math.max(0, touchedAt - lastShownAt.get(`${x},${y}`));
  return { seconds: match.state.tick / 10, staleMs };
}

for (const [roundTripMs, tellsItsTick] of [
  [0, true],
  [200, false],
  [200, true],
  [400, false],
  [400, true],
]) {
  const runs = Array.from({ length: ROUNDS }, (_, round) =>
    flee(`link ${round}`, roundTripMs, tellsItsTick),
  ).filter(Boolean);
  const stale = runs.map(({ staleMs }) => staleMs).filter((ms) => ms !== null);
  console.log(
    `Round trip of ${roundTripMs} ms, ${tellsItsTick ? 'with' : 'without'} the allowance`,
  );
  report('  Time survived, mean', mean(runs.map(({ seconds }) => seconds)), 's');
  report(
    '  Touched on a cell that the screen had left',
    100 * mean(stale.map((ms) => ms > FRAME_MS)),
    '%',
  );
  report(
    '  Longest since it had left',
    percentile(stale, 100),
    'ms',
    tellsItsTick ? { atMost: 100 } : undefined,
  );
}
