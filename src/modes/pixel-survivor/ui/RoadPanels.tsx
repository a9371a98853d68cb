import type { VNode } from 'preact';
import { Badge, Button, say } from '../../../ui';
import { ABILITIES } from '../content/abilities';
import { EVENTS } from '../content/events';
import { PERKS, RESTS } from '../content/growth';
import { ITEMS } from '../content/items';
import { MONSTERS, RARITIES } from '../content/monsters';
import { MOVES } from '../content/moves';
import { CORE_STATS, idsOf } from '../content/types';
import { usualDamage } from '../rules/damage';
import { isAbility, whyNotBuy } from '../rules/journey';
import { spawn, xpFor } from '../rules/monster';
import type { Path, Run, SceneOf } from '../state';
import { eventArt, SCENERY } from './art/events';
import { abilityIcon, ICONS, ITEM_ICONS } from './art/icons';
import { MONSTER_ART } from './art/monsters';
import { amountOf, describeItem, describeMove, describeOutcome, listed } from './describe';
import { Choice, ElementGlyph, Gains, Glyph, type SceneProps } from './parts';
import { strings } from './strings';

function PathChoice({ run, path, onPick }: { run: Run; path: Path; onPick(): void }): VNode {
  const t = strings();
  const kind = t.path.kinds[path.kind];
  if (path.kind === 'event') {
    const { name, approaches } = EVENTS[path.event];
    return (
      <Choice
        art={eventArt(path.event)}
        title={say(name)}
        tag={<Badge tone="accent">{kind}</Badge>}
        onPick={onPick}
      >
        {approaches.some(({ by }) => Array.isArray(by)) ? t.path.drawing : t.path.event}
      </Choice>
    );
  }
  if (!('monster' in path)) {
    return (
      <Choice art={SCENERY[path.kind]} title={kind} onPick={onPick}>
        {t.path[path.kind]}
      </Choice>
    );
  }
  const { name, rarity } = MONSTERS[path.monster];
  const monster = spawn(path.monster, run.day);
  const dealt = usualDamage(run.hero, monster, MOVES.strike);
  const taken = usualDamage(monster, run.hero, MOVES.strike);
  const tag = <Badge tone={path.kind === 'fight' ? 'neutral' : 'error'}>{kind}</Badge>;
  const prize = [
    amountOf('xp', xpFor(path.monster, run.day)),
    path.kind === 'elite' && t.rules.relic,
  ];
  return (
    <Choice art={MONSTER_ART[path.monster]} title={say(name)} tag={tag} onPick={onPick}>
      <ElementGlyph element={monster.element} /> {say(RARITIES[rarity].name)} · {listed(prize)}
      <br />
      {monster.hp} {t.stats.maxHp} · {t.path.trade(dealt, taken)}
    </Choice>
  );
}

export function PathPanel({ run, scene, send }: SceneProps<SceneOf<'path'>>): VNode {
  const { path: t } = strings();
  return (
    <>
      <Gains run={run} />
      <h2>{scene.paths.length > 1 ? t.title : t.bossTitle}</h2>
      {scene.paths.map((path, at) => (
        <PathChoice run={run} path={path} onPick={() => send({ type: 'go', path: at })} />
      ))}
    </>
  );
}

const REST_ICONS = { sleep: ICONS.sleep, train: ICONS.attack, brew: ICONS.potion };

export function RestPanel({ send }: SceneProps<unknown>): VNode {
  return (
    <>
      <h2>{strings().path.restTitle}</h2>
      {idsOf(RESTS).map((rest) => (
        <Choice
          art={REST_ICONS[rest]}
          title={say(RESTS[rest].name)}
          onPick={() => send({ type: 'rest', rest })}
        >
          {describeOutcome(RESTS[rest].outcome)}
        </Choice>
      ))}
    </>
  );
}

export function TraderPanel({ run, scene, send }: SceneProps<SceneOf<'trader'>>): VNode {
  const t = strings();
  return (
    <>
      <h2>{t.path.traderTitle}</h2>
      <div class="sv-stock">
        {scene.stock.map((item) => (
          <Choice
            key={item}
            class={whyNotBuy(run.hero, item) ? 'sv-dear' : ''}
            art={ITEM_ICONS[item]}
            title={say(ITEMS[item].name)}
            tag={
              <>
                <Glyph art={ICONS.gold} label={t.amounts.gold} /> {ITEMS[item].price}
              </>
            }
            onPick={() => send({ type: 'buy', item })}
          >
            {describeItem(item)}
          </Choice>
        ))}
      </div>
      <Button onClick={() => send({ type: 'continue' })}>{t.path.leave}</Button>
    </>
  );
}

export function LevelPanel({ run, scene, send }: SceneProps<SceneOf<'level-up'>>): VNode {
  const { path: t } = strings();
  return (
    <>
      <h2 class="sv-verdict pop-in">{t.levelUp(run.hero.level)}</h2>
      <Gains run={run} />
      {scene.offers.map((id, offer) => {
        const onPick = (): unknown => send({ type: 'learn', offer });
        if (isAbility(id)) {
          const tag = <Badge tone="accent">{t.ability}</Badge>;
          return (
            <Choice art={abilityIcon(id)} title={say(ABILITIES[id].name)} tag={tag} onPick={onPick}>
              {describeMove(ABILITIES[id])}
            </Choice>
          );
        }
        const { name, outcome } = PERKS[id];
        const stat = outcome.mana ? 'maxMana' : CORE_STATS.find((stat) => outcome.stats?.[stat])!;
        return (
          <Choice art={ICONS[stat]} title={say(name)} onPick={onPick}>
            {describeOutcome(outcome)}
          </Choice>
        );
      })}
    </>
  );
}
