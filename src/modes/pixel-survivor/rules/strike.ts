import type { Move } from '../content/types';
import type { Roll, Side } from './state';
import { damageOf } from './damage';
import { applyOutcome, change, fighterOn, note, other, trigger, type Turn } from './outcomes';
import { dodgeChance } from './stats';

/** Carries out a move. One roll counts for all its hits, and a dodge avoids all of it. */
export function perform(
  turn: Turn,
  who: Side,
  move: Move,
  source: string,
  roll: Roll | null,
): void {
  const { run, random } = turn;
  const striker = fighterOn(run, who);
  const target = fighterOn(run, other(who));
  if (move.power && roll) {
    if (random.chance(dodgeChance(target) / 100))
      return note(run, { kind: 'dodged', who: other(who), source });
    for (let hit = 0; hit < (move.hits ?? 1) && target.hp > 0; hit++) {
      const damage = damageOf(striker, target, move, roll.value);
      const absorbed = Math.min(target.shield, damage.total);
      target.shield -= absorbed;
      target.hp = Math.max(0, target.hp - damage.total + absorbed);
      note(run, { kind: 'hit', who, source, roll, damage, absorbed });
      if (who === 'hero') {
        run.tally.dealt += damage.total;
        run.tally.bestHit = Math.max(run.tally.bestHit, damage.total);
      }
      change(run, who, 'hp', Math.round(damage.total * (move.drain ?? 0)), source);
      trigger(turn, who, 'hit');
    }
    if (roll.value === 20) trigger(turn, who, 'crit');
    if (target.hp > 0) trigger(turn, other(who), 'hurt');
  } else note(run, { kind: 'acted', who, source });
  if (move.then) applyOutcome(turn, who, move.then, source);
}
