import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Modal, formatPercent } from '../../../ui';
import { MOVES } from '../content/moves';
import { MANA_FOR } from '../rules/combat';
import { threatTo, usualDamage } from '../rules/damage';
import { abilityOf, fleeTarget, hasEffect } from '../rules/stats';
import type { Fight } from '../rules/state';
import { abilityIcon, ICONS } from './art/icons';
import { describeExtras, signed } from './wording/describe';
import { Potions } from './HeroSheet';
import { Intent } from './Intent';
import { Log } from './Log';
import { Choice, Gains, Glyph, type SceneProps } from './parts';
import { Tip } from './Tip';
import { t } from './messages';
import { t as content } from './wording/messages';

/** What an action does to the hero's mana, and what it deals on a normal roll. */
function Effort({ mana, damage = 0 }: { mana: number; damage?: number }): VNode {
  return (
    <span class="sv-effort">
      <Glyph art={ICONS.maxMana} label={t.amounts.mana} />
      {signed(mana)} {damage > 0 && <Glyph art={ICONS.attack} label={t.fight.damage} />}
      {damage > 0 && damage}
    </span>
  );
}

function Actions({ run, scene: fight, send }: SceneProps<Fight>): VNode {
  const { hero } = run;
  const [bagOpen, setBagOpen] = useState(false);
  const waiting = fight.phase !== 'player_turn';
  const guarded = threatTo(hero, fight, true);
  const trapped = fight.kind === 'boss';
  return (
    <div class="sv-actions">
      <Choice
        art={ICONS.attack}
        title={t.fight.attack}
        blocked={waiting}
        onPick={() => send({ type: 'attack' })}
      >
        <Effort mana={MANA_FOR.attack} damage={usualDamage(hero, fight.monster, MOVES.strike)} />
      </Choice>
      <Choice
        art={ICONS.defence}
        title={t.fight.defend}
        blocked={waiting}
        onPick={() => send({ type: 'defend' })}
      >
        <Effort mana={MANA_FOR.defend} />{' '}
        {hasEffect(hero, 'guarding')
          ? t.fight.guarding
          : guarded > 0 && t.fight.takes({ damage: guarded })}
      </Choice>
      {hero.abilities.map((ability) => {
        const move = abilityOf(hero, ability);
        const { mana } = move;
        const damage = usualDamage(hero, fight.monster, move);
        return (
          <Choice
            key={ability}
            class="sv-ability"
            art={abilityIcon(ability)}
            title={content.abilities[ability]}
            blocked={waiting || hero.mana < mana}
            onPick={() => send({ type: 'ability', ability })}
          >
            <Effort mana={-mana} damage={damage} /> {describeExtras(move, damage)}
          </Choice>
        );
      })}
      <Choice
        art={ICONS.potion}
        title={t.sheet.potions}
        blocked={waiting || hero.potions.length === 0}
        onPick={() => setBagOpen(true)}
      >
        ×{hero.potions.length}
      </Choice>
      <Choice
        art={ICONS.speed}
        title={t.fight.flee}
        blocked={waiting || trapped}
        onPick={() => send({ type: 'flee' })}
      >
        {trapped ? t.fight.noEscape : formatPercent((21 - fleeTarget(hero, fight.monster)) / 20)}
      </Choice>
      {bagOpen && (
        <Modal title={t.sheet.potions} onClose={() => setBagOpen(false)}>
          <Potions
            run={run}
            send={(action) => {
              setBagOpen(false);
              return send(action);
            }}
          />
        </Modal>
      )}
    </div>
  );
}

export function FightPanel(props: SceneProps<Fight> & { tip: string | null }): VNode {
  const { run, scene, send, tip } = props;
  const { phase } = scene;
  const ended = phase === 'victory' || phase === 'defeat' || phase === 'fled';
  return (
    <>
      {ended && <h2 class={`sv-verdict sv-${phase} pop-in`}>{t.fight[phase]}</h2>}
      <Log lines={run.log} foe={scene.id}>
        {tip && <Tip>{tip}</Tip>}
      </Log>
      {!ended && <Intent run={run} fight={scene} />}
      {phase === 'victory' && <Gains run={run} />}
      {ended ? (
        <Button variant="primary" onClick={() => send({ type: 'continue' })}>
          {t.goOn}
        </Button>
      ) : (
        <Actions {...props} />
      )}
    </>
  );
}
