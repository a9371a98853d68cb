import type { VNode } from 'preact';
import { classes } from '../../../ui';
import { isHeavy, threatTo } from '../rules/damage';
import { damageToBreak, moveOf, patternOf } from '../rules/monster';
import { hasEffect } from '../rules/stats';
import type { Fight, Run } from '../rules/state';
import { describeExtras, listed, sourceName } from './wording/describe';
import { t } from './messages';
import { t as content } from './wording/messages';

interface IntentProps {
  run: Run;
  fight: Fight;
}

/** The moves that a boss or a ghost goes through, with this round's marked. */
function Pattern({ run, fight }: IntentProps): VNode | null {
  const pattern = run.rules === 'adventure' && patternOf(run, fight);
  if (!pattern) return null;
  return (
    <ol key={fight.turnedIn} class="sv-pattern pop-in" aria-label={t.fight.pattern}>
      {pattern.moves.map((move, at) => (
        <li aria-current={at === pattern.at && 'step'}>{sourceName(move)}</li>
      ))}
    </ol>
  );
}

/** What the monster does next. */
export function Intent({ run, fight }: IntentProps): VNode {
  const move = moveOf(fight.intent);
  const threat = threatTo(run.hero, fight);
  const stunned = hasEffect(fight.monster, 'stunned');
  const heavy = !stunned && isHeavy(move);
  const toBreak = damageToBreak(fight);
  const details = [
    threat && t.fight.about({ damage: threat }),
    move.stance && content.effects[move.stance],
    describeExtras(move, threat),
  ];
  return (
    <div>
      <Pattern run={run} fight={fight} />
      <p key={fight.round} class={classes('sv-intent pop-in', heavy && 'sv-intent-heavy')}>
        <b>
          {t.fight.next({ move: sourceName(stunned ? 'stunned' : fight.intent) })}
          {heavy && '!'}
        </b>{' '}
        {!!toBreak && <b>{t.fight.toBreak({ damage: toBreak })}</b>}{' '}
        <span>{stunned ? t.rules.skips : listed(details)}</span>
      </p>
    </div>
  );
}
