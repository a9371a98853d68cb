// What load guests do. Each plays through its own session and sees only its own views.
import { Random } from '../../src/engine';
import { TICK_MS } from '../../src/modes/zombie-pixel/pace';
import { mode as zombiePixel } from '../../src/modes/zombie-pixel/mode';
import { Prediction } from '../../src/modes/zombie-pixel/prediction';
import type { Clock, Session } from '../../src/room';

export interface Log {
  /** From an action to the host's answer. */
  answerMs: number[];
  /** From a step to the view that shows it taken. */
  shownMs: number[];
  refusals: string[];
}

export const newLog = (): Log => ({ answerMs: [], shownMs: [], refusals: [] });

async function act(session: Session, clock: Clock, action, log?: Log) {
  const sentAt = clock.now();
  const refusal = await session.act(action);
  log?.answerMs.push(clock.now() - sentAt);
  if (refusal) log?.refusals.push(refusal);
  return refusal;
}

/** Calls `think` when the phase key changes, and again after as long as it returns. */
function onEachKey(
  session: Session,
  clock: Clock,
  think: (isNewKey: boolean) => number | undefined,
) {
  let key;
  let cancel = () => {};
  const thinkIn = (delayMs: number, isNewKey = false) => {
    cancel = clock.after(delayMs, () => {
      const againInMs = think(isNewKey);
      if (againInMs !== undefined) thinkIn(againInMs);
    });
  };
  session.subscribe(({ match }) => {
    if (match?.key === key) return;
    key = match?.key;
    cancel();
    if (match) thinkIn(0, true);
  });
}

const botContext = (session: Session, random: Random) => ({
  now: session.now(),
  random,
  seat: session.state.me,
  level: 'normal',
});

export function playAsBot(session: Session, clock: Clock, mode, seed: string, log?: Log) {
  const random = Random.from(seed);
  let memory = null;
  onEachKey(session, clock, () => {
    const move = mode.bot(session.state.match.view, memory, botContext(session, random));
    memory = move.memory ?? memory;
    if (move.action) void act(session, clock, move.action, log);
    return move.againInMs;
  });
}

/** Runs without a rest, as the screen does for a held key, and lets the bot choose the way. */
export function playZombiePixel(session: Session, clock: Clock, seed: string, log?: Log) {
  const random = Random.from(seed);
  let prediction: Prediction;
  let unshown: { input: number; at: number }[] = [];
  let heading = 0;

  session.subscribe(({ match }) => {
    const done = match?.view.self?.input ?? 0;
    while (unshown[0]?.input <= done) log?.shownMs.push(clock.now() - unshown.shift().at);
  });

  onEachKey(session, clock, (isNewKey) => {
    const { view } = session.state.match;
    if (view.phase !== 'active' || !view.self) return undefined;
    if (isNewKey) {
      [prediction, unshown] = [new Prediction(), []];
      return random.int(0, 3 * TICK_MS);
    }
    const own = view.figures.find(({ seat }) => seat === session.state.me);
    const rested = { ...view, self: { ...view.self, waiting: 0, readyAt: 0 } };
    heading = zombiePixel.bot(rested, heading, botContext(session, random)).memory ?? heading;
    const step = prediction.step(view, own, heading, session.now());
    if (!step) return TICK_MS / 4;
    if (log) unshown.push({ input: step.input, at: clock.now() });
    void act(session, clock, step, log).then((refusal) => {
      if (!refusal) return;
      prediction.refused(step);
      unshown = unshown.filter(({ input }) => input !== step.input);
    });
    return prediction.stepMs;
  });
}
