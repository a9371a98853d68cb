import type { VNode } from 'preact';
import { Figures, say } from '../../../ui';
import { isBoss } from '../content/bosses';
import { BEHAVIOURS, MONSTERS, RARITIES, SIZES, type MonsterId } from '../content/monsters';
import { hauntingMoves } from '../rules/ghost';
import { moveOf, twoPhaseBoss } from '../rules/monster';
import { statOf } from '../rules/stats';
import type { Fighter, Run } from '../rules/state';
import { ELEMENT_ICONS } from './art/icons';
import { MONSTER_ART, secondPhaseArt } from './art/monsters';
import { describeElement, describeMove, elementName, listed } from './wording/describe';
import { Entry } from './parts';
import { hintFor } from './wording/tell';
import { strings } from './strings';

interface MonsterFactsProps {
  id: MonsterId;
  /** Without one, the monster is shown as an adventure has it. */
  run?: Run;
  /** The one that is being fought. */
  fighter?: Fighter;
}

/** A page of the bestiary. */
export function MonsterFacts({ id, run, fighter }: MonsterFactsProps): VNode {
  const t = strings();
  const { name, rarity, size, behaviour, moves } = MONSTERS[id];
  const { element } = fighter ?? MONSTERS[id];
  const boss = twoPhaseBoss(run ?? { rules: 'adventure' }, id);
  const ghost = id === 'revenant' ? run?.legacy.ghost : null;
  const known = boss?.patterns.flat() ?? [...moves, ...(ghost ? hauntingMoves(ghost) : [])];
  const stats = ['attack', 'defence', 'speed'] as const;
  return (
    <>
      <Entry art={ghost?.picture ?? MONSTER_ART[id]} title={say(name)}>
        {boss && isBoss(id)
          ? hintFor(id)
          : listed(
              [RARITIES[rarity], SIZES[size], BEHAVIOURS[behaviour]].map((kind) => say(kind.name)),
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
            title={t.sheet.phase(at + 1)}
            tag={at > 0 && boss.becomes && elementName(boss.becomes)}
          >
            {listed(pattern.map((move) => say(moveOf(move).name)))}
          </Entry>
        ))}
      {[...new Set(known)].map(moveOf).map((move) => (
        <Entry title={say(move.name)}>{describeMove({ ...move, mana: 0 })}</Entry>
      ))}
    </>
  );
}
