// The moments of a match at which the benchmark's person taps.
import { Match, Random, type Snapshot } from '../../../../src/engine';
import { loadRules } from '../../../../src/modes/catalogue';
import { momentsOf } from '../../../full/tour/moments';

/** By phase and type of action. */
type Moves = Record<string, Record<string, Snapshot[]>>;

const PERSON = 0;
/** A small game is played several times, so that the person has had each role. */
const SEATS_PLAYED = 24;
/** Of a phase with many kinds of move, the first so many. */
const MOST_KINDS = 3;
/** Time enough for a tap before a deadline. */
const SPARE_MS = 3000;

const middleOf = <Item>(items: Item[]): Item => items[items.length >> 1];
const withoutStandIn = (moment: Snapshot): Snapshot => ({
  ...moment,
  bots: moment.bots.filter(({ seat }) => seat !== PERSON),
});

/** Everyone else has acted, so that the person's tap ends the phase. Null if it does not come to that. */
function whenLast(match: Match): Snapshot | null {
  const { key } = match;
  const until = (match.mode.wakeAt(match.state) ?? Infinity) - SPARE_MS;
  const isLast = () => String(match.awaited()) === String(PERSON);
  if (isLast()) return null;
  while (match.key === key && !isLast() && (match.nextAt() ?? Infinity) < until)
    match.advance(match.nextAt()!);
  return match.key === key && isLast() ? match.snapshot() : null;
}

/** Plays a match with a bot standing in for the person, and notes the moments before that bot's moves. */
function play(start: Match, content: unknown, moves: Moves) {
  const first = start.snapshot();
  first.bots.unshift({ seat: PERSON, memory: null, thinkAt: 1 });
  const match = new Match(start.mode, first, content);
  match.act = (seat, action) => {
    const isOwner = seat === PERSON;
    const before = isOwner && { phase: match.view(null).phase, moment: match.snapshot() };
    const refusal = Match.prototype.act.call(match, seat, action, { isOwner });
    if (before && !refusal) ((moves[before.phase] ??= {})[action.type] ??= []).push(before.moment);
    return refusal;
  };
  return momentsOf(match);
}

/**
 * For matches like the one that the app has begun. Gives for each phase a moment before each kind of
 * move by the person, and one at which all wait for that move, or else the phase's beginning.
 */
export async function momentsToTap({ id, seats, settings, attachment }, seed: string) {
  const mode = await loadRules(id);
  const content = await mode.content?.load(settings, attachment);
  const moves: Moves = {};
  const phases = Array.from({ length: Math.ceil(SEATS_PLAYED / seats.length) }, (_, game) => {
    const options = { seats, settings, content, seed: Random.from(`${seed} ${game}`).save() };
    return [...play(Match.start(mode, options), content, moves)];
  });

  return [...new Map(phases.flat())].map(([phase, all]) => {
    const kinds = Object.values(moves[phase] ?? {}).slice(0, MOST_KINDS);
    const own = kinds.map(middleOf).map(withoutStandIn);
    const { keySince } = middleOf(all);
    const beginning = withoutStandIn(all.find((one) => one.keySince === keySince)!);
    if (own.length === 0) return { phase, hasMove: false, moments: [beginning] };
    const last = whenLast(new Match(mode, own.at(-1)!, content));
    return { phase, hasMove: true, moments: last ? [...own, last] : own };
  });
}
