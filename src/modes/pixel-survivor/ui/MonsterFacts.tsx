import type { VNode } from 'preact';
import { Figures } from '../../../ui';
import { isBoss } from '../content/bosses';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { hauntingMoves } from '../rules/ghost';
import { moveOf, twoPhaseBoss } from '../rules/monster';
import { statOf } from '../rules/stats';
import type { Fighter, Run } from '../rules/state';
import { ELEMENT_ICONS } from './art/icons';
import { MONSTER_ART, secondPhaseArt } from './art/monsters';
import { describeElement, describeMove, elementName, listed, sourceName } from './wording/describe';
import { Entry } from './parts';
import { t } from './messages';
import { t as content } from './wording/messages';

interface MonsterFactsProps {
  id: MonsterId;
  /** Without one, the monster is shown as an adventure has it. */
  run?: Run;
  /** The one that is being fought. */
  fighter?: Fighter;
}

/** A page of the bestiary. */
export function MonsterFacts({ id, run, fighter }: MonsterFactsProps): VNode {
  const { rarity, size, behaviour, moves } = MONSTERS[id];
  const { element } = fighter ?? MONSTERS[id];
  const boss = twoPhaseBoss(run ?? { rules: 'adventure' }, id);
  const ghost = id === 'revenant' ? run?.legacy.ghost : null;
  const known = boss?.patterns.flat() ?? [...moves, ...(ghost ? hauntingMoves(ghost) : [])];
  const stats = ['attack', 'defence', 'speed'] as const;
  return (
    <>
      <Entry art={ghost?.picture ?? MONSTER_ART[id]} title={content.monsters[id].name}>
        {boss && isBoss(id)
          ? content.bosses[id].hint
          : listed(
              [content.rarities[rarity], content.sizes[size], content.behaviours[behaviour]],
              ' · ',
            )}
      </Entry>
      {fighter && <Figures figures={stats.map((stat) => [t.stats[stat], statOf(fighter, stat)])} />}
      <Entry art={ELEMENT_ICONS[element]} title={elementName(element)}>
        {describeElement(element)}
      </Entry>
      {isBoss(id) &&
        boss?.patterns.map((pattern, at) => (
          <Entry
            art={at ? secondPhaseArt(id) : MONSTER_ART[id]}
            title={t.sheet.phase({ phase: at + 1 })}
            tag={at > 0 && boss.becomes && elementName(boss.becomes)}
          >
            {listed(pattern.map(sourceName))}
          </Entry>
        ))}
      {[...new Set(known)].map((move) => (
        <Entry title={sourceName(move)}>{describeMove({ ...moveOf(move), mana: 0 })}</Entry>
      ))}
    </>
  );
}
