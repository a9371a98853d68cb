import type { VNode } from 'preact';
import { formatNumber } from '../../../ui';
import { TRAITS } from '../content/origins';
import { CORE_STATS, type CoreStat } from '../content/types';
import { zoneOn } from '../content/zones';
import { analyse } from '../rules/character';
import { defenceCap } from '../rules/damage';
import { canUse } from '../rules/journey';
import { bossOf } from '../rules/paths';
import { abilityOf, dodgeChance, momentumGain, statOf } from '../rules/stats';
import { isFight, type Hero } from '../rules/state';
import { abilityIcon, ELEMENT_ICONS, ICONS, ITEM_ICONS } from './art/icons';
import {
  describeEffect,
  describeElement,
  describeItem,
  describeModifiers,
  describeMove,
  elementName,
  listed,
  signed,
} from './wording/describe';
import { MonsterFacts } from './MonsterFacts';
import { Choice, Entry, type SceneProps } from './parts';
import { t } from './messages';
import { t as content } from './wording/messages';

type RunProps = Omit<SceneProps<unknown>, 'scene'>;

function meaningOf(hero: Hero, stat: CoreStat): string {
  const { meaning } = t;
  const value = statOf(hero, stat);
  return {
    maxHp: meaning.maxHp,
    attack: meaning.attack({ factor: formatNumber(1 + value / 100, 2) }),
    defence: meaning.defence({
      share: Math.min(value, defenceCap(hero), 90),
      cap: Math.min(90, defenceCap(hero)),
    }),
    speed: meaning.speed({ gain: momentumGain(hero) }),
    luck: meaning.luck({ luck: Math.min(100, value), dodge: dodgeChance(hero) }),
  }[stat];
}

/** Stats, element, trait and abilities, each with what it does. */
export function HeroFacts({ hero }: { hero: Hero }): VNode {
  const { damage } = TRAITS[hero.trait];
  const traitEffect = listed([
    damage && t.meaning.baseDamage({ amount: signed(damage) }),
    describeModifiers(analyse(hero.picture).traitModifiers),
  ]);
  return (
    <>
      {CORE_STATS.map((stat) => (
        <Entry art={ICONS[stat]} title={t.stats[stat]} tag={`${statOf(hero, stat)}`}>
          {meaningOf(hero, stat)}
        </Entry>
      ))}
      <Entry art={ELEMENT_ICONS[hero.element]} title={elementName(hero.element)}>
        {describeElement(hero.element)}
      </Entry>
      <Entry art={hero.picture} title={content.traits[hero.trait]}>
        {traitEffect || t.meaning.plain}
      </Entry>
      <h3>{t.sheet.abilities}</h3>
      {hero.abilities.map((id) => (
        <Entry
          art={abilityIcon(id)}
          title={content.abilities[id]}
          tag={hero.honed.includes(id) && t.path.honed}
        >
          {describeMove(abilityOf(hero, id))}
        </Entry>
      ))}
    </>
  );
}

export function Potions({ run, send }: RunProps): VNode {
  return (
    <>
      {run.hero.potions.map((item, at, bag) => (
        <Choice
          key={`${at}/${bag.length}`}
          art={ITEM_ICONS[item]}
          title={content.items[item]}
          tag={t.sheet.use}
          blocked={!canUse(run, item)}
          onPick={() => send({ type: 'use', item })}
        >
          {describeItem(item)}
        </Choice>
      ))}
    </>
  );
}

export function HeroSheet({ run, send }: RunProps): VNode {
  const { sheet, foe } = t;
  const { hero, scene } = run;
  return (
    <>
      {hero.potions.length > 0 && <h3>{sheet.potions}</h3>}
      <Potions run={run} send={send} />
      <HeroFacts hero={hero} />
      {hero.relics.length > 0 && <h3>{sheet.relics}</h3>}
      {hero.relics.map((id) => (
        <Entry art={ITEM_ICONS[id]} title={content.items[id]}>
          {describeItem(id)}
        </Entry>
      ))}
      {hero.effects.length > 0 && <h3>{sheet.effects}</h3>}
      {hero.effects.map(({ id }) => (
        <Entry title={content.effects[id]}>{describeEffect(id)}</Entry>
      ))}
      <h3>{isFight(scene) ? foe : sheet.ahead}</h3>
      {isFight(scene) ? (
        <MonsterFacts id={scene.id} run={run} fighter={scene.monster} />
      ) : (
        <MonsterFacts id={bossOf(run, zoneOn(run.day))} run={run} />
      )}
    </>
  );
}
