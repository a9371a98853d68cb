import type { VNode } from 'preact';
import { Badge, Button, formatNumber } from '../../../ui';
import { ABILITIES, type AbilityId } from '../content/abilities';
import { isBoss } from '../content/bosses';
import { EVENTS } from '../content/events';
import { PERKS, RESTS } from '../content/growth';
import { MONSTERS } from '../content/monsters';
import { MOVES } from '../content/moves';
import { CORE_STATS, idsOf } from '../content/types';
import { usualDamage } from '../rules/damage';
import { isAbility, outcomeOfRest, priceOf, whyNotBuy } from '../rules/journey';
import { spawn, xpFor } from '../rules/monster';
import { isSurrounded, isSurroundedTomorrow } from '../rules/paths';
import { isFresh } from '../rules/pools';
import { abilityOf } from '../rules/stats';
import type { Path, Run, SceneOf } from '../rules/state';
import { eventArt, SCENERY } from './art/events';
import { abilityIcon, ICONS, ITEM_ICONS } from './art/icons';
import { MONSTER_ART } from './art/monsters';
import { amountOf, describeItem, describeMove, describeOutcome, listed } from './wording/describe';
import { Choice, ElementGlyph, Gains, Glyph, type SceneProps } from './parts';
import { t } from './messages';
import { t as content } from './wording/messages';

/** Marks what the last run has unlocked. */
const freshTag = (run: Run, id: string): VNode | null =>
  isFresh(run, id) ? <Badge tone="success">{t.fresh}</Badge> : null;

function PathChoice({ run, path, onPick }: { run: Run; path: Path; onPick(): void }): VNode {
  const kind = t.path.kinds[path.kind];
  if (path.kind === 'event') {
    const { approaches } = EVENTS[path.event];
    return (
      <Choice
        art={eventArt(path.event)}
        title={content.events[path.event].name}
        tag={freshTag(run, path.event) ?? <Badge tone="accent">{kind}</Badge>}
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
  const { rarity } = MONSTERS[path.monster];
  const monster = spawn(path.monster, run);
  const dealt = usualDamage(run.hero, monster, MOVES.strike);
  const taken = usualDamage(monster, run.hero, MOVES.strike);
  const tag = <Badge tone={path.kind === 'fight' ? 'neutral' : 'error'}>{kind}</Badge>;
  const prize = [
    amountOf('xp', xpFor(path.monster, run.day)),
    (path.kind === 'elite' || path.kind === 'ghost') && t.rules.relic,
  ];
  const ghost = path.kind === 'ghost' ? run.legacy.ghost : null;
  return (
    <Choice
      class={ghost ? 'sv-haunted' : ''}
      art={ghost?.picture ?? MONSTER_ART[path.monster]}
      title={content.monsters[path.monster].name}
      tag={tag}
      onPick={onPick}
    >
      <ElementGlyph element={monster.element} />{' '}
      {ghost ? t.summary.fell({ day: ghost.day }) : content.rarities[rarity]} · {listed(prize)}
      <br />
      {monster.hp} {t.stats.maxHp} · {t.path.trade({ dealt, taken })}
      {run.rules === 'adventure' && isBoss(path.monster) && (
        <em class="sv-hint">{content.bosses[path.monster].hint}</em>
      )}
    </Choice>
  );
}

export function PathPanel({ run, scene, send }: SceneProps<SceneOf<'path'>>): VNode {
  return (
    <>
      <Gains run={run} />
      <h2>
        {scene.paths.length === 1
          ? t.path.bossTitle
          : isSurrounded(run)
            ? t.path.surrounded
            : t.path.title}
      </h2>
      {isSurroundedTomorrow(run) && <p class="sv-omen">{t.path.omen}</p>}
      {scene.paths.map((path, at) => (
        <PathChoice run={run} path={path} onPick={() => send({ type: 'go', path: at })} />
      ))}
    </>
  );
}

const REST_ICONS = { sleep: ICONS.sleep, train: ICONS.attack, brew: ICONS.potion };

export function RestPanel({ run, send }: SceneProps<unknown>): VNode {
  return (
    <>
      <h2>{t.path.restTitle}</h2>
      {idsOf(RESTS).map((rest) => (
        <Choice
          art={REST_ICONS[rest]}
          title={content.rests[rest]}
          onPick={() => send({ type: 'rest', rest })}
        >
          {describeOutcome(outcomeOfRest(run, rest))}
        </Choice>
      ))}
    </>
  );
}

export function TraderPanel({ run, scene, send }: SceneProps<SceneOf<'trader'>>): VNode {
  return (
    <>
      <h2>{t.path.traderTitle}</h2>
      <div class="sv-stock">
        {/* What is sold keeps its place, so that nothing else slides under the finger. */}
        {scene.stock
          .map((item) => [item, scene.sold.includes(item)] as const)
          .map(([item, isSold]) => (
            <Choice
              key={`${item}:${isSold}`}
              class={!isSold && whyNotBuy(run, item) ? 'sv-dear' : ''}
              blocked={isSold}
              art={ITEM_ICONS[item]}
              title={content.items[item]}
              tag={
                isSold ? (
                  t.path.sold
                ) : (
                  <>
                    {freshTag(run, item)} <Glyph art={ICONS.gold} label={t.amounts.gold} />{' '}
                    {priceOf(run, item)}
                  </>
                )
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

/** A boon on setting out, or a relic after a great victory. */
export function GiftPanel({ run, scene, send }: SceneProps<SceneOf<'boon' | 'spoils'>>): VNode {
  return (
    <>
      <h2>{t.path[scene.phase]}</h2>
      <div class={scene.offers.length > 3 ? 'sv-stock' : 'sv-offers'}>
        {scene.offers.map((item, offer) => (
          <Choice
            art={ITEM_ICONS[item]}
            title={content.items[item]}
            tag={freshTag(run, item)}
            onPick={() => send({ type: 'take', offer })}
          >
            {describeItem(item)}
          </Choice>
        ))}
      </div>
      <Button onClick={() => send({ type: 'continue' })}>{t.path.without}</Button>
    </>
  );
}

function describeHoning(id: AbilityId): string {
  const powerWith = (honed: AbilityId[]): string =>
    formatNumber(abilityOf({ honed }, id).power!, 2);
  return t.path.honing({ after: powerWith([id]), before: powerWith([]) });
}

export function LevelPanel({ run, scene, send }: SceneProps<SceneOf<'level-up'>>): VNode {
  return (
    <>
      <h2 class="sv-verdict pop-in">{t.path.levelUp({ level: run.hero.level })}</h2>
      {/* A relic that was just taken would look like a fourth offer. */}
      <Gains run={{ ...run, log: run.log.filter(({ kind }) => kind !== 'found') }} />
      {scene.offers.map((id, offer) => {
        const onPick = (): unknown => send({ type: 'learn', offer });
        if (isAbility(id)) {
          const isKnown = run.hero.abilities.includes(id);
          const tag = isKnown ? (
            <Badge tone="brand">{t.path.hone}</Badge>
          ) : (
            (freshTag(run, id) ?? <Badge tone="accent">{t.path.ability}</Badge>)
          );
          return (
            <Choice art={abilityIcon(id)} title={content.abilities[id]} tag={tag} onPick={onPick}>
              {isKnown ? describeHoning(id) : describeMove(ABILITIES[id])}
            </Choice>
          );
        }
        const { outcome } = PERKS[id];
        const stat = outcome.mana ? 'maxMana' : CORE_STATS.find((stat) => outcome.stats?.[stat])!;
        return (
          <Choice art={ICONS[stat]} title={content.perks[id]} onPick={onPick}>
            {describeOutcome(outcome)}
          </Choice>
        );
      })}
    </>
  );
}
