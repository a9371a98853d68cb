import type { VNode } from 'preact';
import { Figures, say } from '../../../ui';
import { BEHAVIOURS, MONSTERS, RARITIES, SIZES, type MonsterId } from '../content/monsters';
import { MOVES } from '../content/moves';
import { statOf } from '../rules/stats';
import type { Fighter } from '../state';
import { ELEMENT_ICONS } from './art/icons';
import { MONSTER_ART } from './art/monsters';
import { describeElement, describeMove, elementName } from './describe';
import { Entry } from './parts';
import { strings } from './strings';

/** A page of the bestiary. With `fighter`, also the stats of the one that is being fought. */
export function MonsterFacts({ id, fighter }: { id: MonsterId; fighter?: Fighter }): VNode {
  const { name, rarity, size, behaviour, element, moves } = MONSTERS[id];
  const stats = ['attack', 'defence', 'speed'] as const;
  return (
    <>
      <Entry art={MONSTER_ART[id]} title={say(name)}>
        {[RARITIES[rarity], SIZES[size], BEHAVIOURS[behaviour]]
          .map((kind) => say(kind.name))
          .join(' · ')}
      </Entry>
      {fighter && (
        <Figures figures={stats.map((stat) => [strings().stats[stat], statOf(fighter, stat)])} />
      )}
      <Entry art={ELEMENT_ICONS[element]} title={elementName(element)}>
        {describeElement(element)}
      </Entry>
      {[...new Set(moves)].map((move) => (
        <Entry title={say(MOVES[move].name)}>{describeMove(MOVES[move])}</Entry>
      ))}
    </>
  );
}
