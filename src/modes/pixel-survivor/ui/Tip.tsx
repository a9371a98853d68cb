import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Icon, preference } from '../../../ui';
import { ABILITIES } from '../content/abilities';
import { EVENTS } from '../content/events';
import { idsOf } from '../content/types';
import { isHeavy } from '../rules/damage';
import { damageToBreak, moveOf } from '../rules/monster';
import { hasEffect, healthOf } from '../rules/stats';
import { isFight, type Fight, type Run } from '../rules/state';
import { t } from './messages';

interface Advice {
  fits(run: Run): boolean;
  /** Also for someone who has played before. */
  forAll?: true;
}

const onTurn =
  (fits: (fight: Fight, run: Run) => boolean) =>
  (run: Run): boolean =>
    run.scene.phase === 'player_turn' && fits(run.scene, run);

/** The most urgent first. */
// prettier-ignore
const TIPS: Record<keyof typeof t.tips, Advice> = {
  break: { forAll: true, fits: onTurn((fight) => damageToBreak(fight) !== null) },
  open: { forAll: true, fits: onTurn(({ monster }) => hasEffect(monster, 'open')) },
  spiked: { forAll: true, fits: onTurn(({ monster }) => hasEffect(monster, 'spiked')) },
  heavy: { fits: onTurn(({ intent }) => isHeavy(moveOf(intent))) },
  potion: { fits: onTurn((_, { hero }) => healthOf(hero) < 0.4 && hero.potions.includes('tonic')) },
  pattern: { forAll: true, fits: onTurn(({ kind }, { rules }) => kind === 'boss' && rules === 'adventure') },
  intent: { fits: onTurn(() => true) },
  mana: { fits: onTurn((_, { hero }) => hero.abilities.every((id) => ABILITIES[id].mana > hero.mana)) },
  path: { fits: ({ scene }) => scene.phase === 'path' },
  ghost: { forAll: true, fits: ({ scene }) => scene.phase === 'path' && scene.paths.some(({ kind }) => kind === 'ghost') },
  elite: { fits: ({ scene }) => scene.phase === 'path' && scene.paths.some(({ kind }) => kind === 'elite') },
  rest: { fits: ({ scene, hero }) => scene.phase === 'path' && healthOf(hero) < 0.6 && scene.paths.some(({ kind }) => kind === 'rest') },
  drawing: { fits: ({ scene }) => scene.phase === 'event' && EVENTS[scene.event].approaches.some(({ by }) => Array.isArray(by)) },
};

const seen = preference<string[]>('survivor-tips', [], Array.isArray);

/** The tip for this moment of the run. Each comes once on a device. */
export function useTip(run: Run, isFirstRun: boolean): string | null {
  const { scene, day } = run;
  const moment = `${day}:${scene.phase}:${isFight(scene) && scene.round}`;
  const id = useMemo(
    () =>
      idsOf(TIPS).find((id) => {
        const { forAll, fits } = TIPS[id];
        return (isFirstRun || forAll) && !seen.peek().includes(id) && fits(run);
      }),
    [moment],
  );
  useEffect(() => void (id && (seen.value = [...seen.peek(), id])), [id]);
  return id ? t.tips[id] : null;
}

export function Tip({ children }: { children: string }): VNode {
  return (
    <p class="sv-tip" role="note">
      <Icon name="help" /> {children}
    </p>
  );
}
