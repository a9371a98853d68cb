import type { BotContext, BotMove, Random } from '../../../engine';
import { EVENTS } from '../content/events';
import { RESTS } from '../content/growth';
import { idsOf } from '../content/types';
import { doodle } from '../rules/doodle';
import { whyNotBuy } from '../rules/journey';
import { isFight, type Action, type Run, type View } from '../rules/state';
import { fightSensibly } from './fight';
import { travelSensibly } from './travel';

/** Only attacks, and chooses everything else at random. */
function playCarelessly(run: Run, random: Random): Action {
  const { scene } = run;
  switch (scene.phase) {
    case 'player_turn':
      return { type: 'attack' };
    case 'path':
      return { type: 'go', path: random.int(0, scene.paths.length - 1) };
    case 'level-up':
      return { type: 'learn', offer: random.int(0, scene.offers.length - 1) };
    case 'boon':
    case 'spoils':
      return { type: 'take', offer: random.int(0, scene.offers.length - 1) };
    case 'rest':
      return { type: 'rest', rest: random.pick(idsOf(RESTS)) };
    case 'event': {
      const approach = random.int(0, EVENTS[scene.event].approaches.length - 1);
      return { type: 'try', approach, picture: doodle(random) };
    }
    case 'trader':
      return random.pick<Action>([
        { type: 'continue' },
        ...scene.stock.flatMap((item): Action[] =>
          whyNotBuy(run, item) ? [] : [{ type: 'buy', item }],
        ),
      ]);
    default:
      return { type: 'continue' };
  }
}

/** The easy bot is careless; the others are sensible. */
export function bot(
  { run }: View,
  _: unknown,
  { random, level }: BotContext<unknown>,
): BotMove<Action, unknown> {
  const { scene } = run;
  if (isFight(scene) && scene.until !== null) return {};
  if (scene.phase === 'character') return { action: { type: 'create', picture: doodle(random) } };
  if (level === 'easy') return { action: playCarelessly(run, random) };
  return {
    action: scene.phase === 'player_turn' ? fightSensibly(run, scene) : travelSensibly(run),
  };
}
