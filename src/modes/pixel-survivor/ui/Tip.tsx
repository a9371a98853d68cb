import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Localised } from '../../../engine';
import { Icon, preference, say } from '../../../ui';
import { ABILITIES } from '../content/abilities';
import { EVENTS } from '../content/events';
import { text } from '../content/types';
import { isHeavy } from '../rules/damage';
import { damageToBreak, moveOf } from '../rules/monster';
import { hasEffect, healthOf } from '../rules/stats';
import { isFight, type Fight, type Run } from '../rules/state';

interface Advice {
  fits(run: Run): boolean;
  text: Localised;
  /** Also for someone who has played before. */
  forAll?: true;
}

const onTurn =
  (fits: (fight: Fight, run: Run) => boolean) =>
  (run: Run): boolean =>
    run.scene.phase === 'player_turn' && fits(run.scene, run);

/** The most urgent first. */
// prettier-ignore
const TIPS: Record<string, Advice> = {
  break: { forAll: true, fits: onTurn((fight) => damageToBreak(fight) !== null), text: text('Deal enough damage this round, and the boss loses this move.', 'Richte in dieser Runde genug Schaden an, dann fällt dieser Zug aus.') },
  open: { forAll: true, fits: onTurn(({ monster }) => hasEffect(monster, 'open')), text: text('It is wide open for one round. Use your strongest ability.', 'Der Gegner ist eine Runde lang schutzlos. Nutze deine stärkste Fähigkeit.') },
  spiked: { forAll: true, fits: onTurn(({ monster }) => hasEffect(monster, 'spiked')), text: text('Hit it now and you get hurt. Defend, and gather mana.', 'Wer jetzt zuschlägt, verletzt sich. Wehre ab und sammle Mana.') },
  heavy: { fits: onTurn(({ intent }) => isHeavy(moveOf(intent))), text: text('A red move is a heavy one. Defend stops most of it, and gives mana.', 'Ein roter Zug ist ein schwerer. Abwehren hält das meiste ab und gibt Mana.') },
  potion: { fits: onTurn((_, { hero }) => healthOf(hero) < 0.4 && hero.potions.includes('tonic')), text: text('You are badly hurt. A potion does not cost your turn.', 'Du bist schwer verletzt. Ein Trank kostet keinen Zug.') },
  pattern: { forAll: true, fits: onTurn(({ kind }, { rules }) => kind === 'boss' && rules === 'adventure'), text: text('A boss repeats the moves above, and changes them at half its HP.', 'Ein Boss wiederholt die Züge oben und wechselt sie bei halben LP.') },
  intent: { fits: onTurn(() => true), text: text('The monster shows its next move. Abilities hit harder, and cost mana.', 'Das Monster zeigt seinen nächsten Zug. Fähigkeiten treffen härter und kosten Mana.') },
  mana: { fits: onTurn((_, { hero }) => hero.abilities.every((id) => ABILITIES[id].mana > hero.mana)), text: text('Out of mana? Attack gives 1, and Defend 2.', 'Kein Mana mehr? Angreifen gibt 1, Abwehren 2.') },
  path: { fits: ({ scene }) => scene.phase === 'path', text: text('One path a day. Fights bring levels, but wounds stay.', 'Ein Weg pro Tag. Kämpfe bringen Stufen, doch Wunden bleiben.') },
  ghost: { forAll: true, fits: ({ scene }) => scene.phase === 'path' && scene.paths.some(({ kind }) => kind === 'ghost'), text: text('Beat your fallen hero, and inherit a relic.', 'Besiege deine gefallene Figur und erbe ein Relikt.') },
  elite: { fits: ({ scene }) => scene.phase === 'path' && scene.paths.some(({ kind }) => kind === 'elite'), text: text('An elite drops a relic. Take it on only when you are fit.', 'Eine Elite hinterlässt ein Relikt. Wage das nur bei Kräften.') },
  rest: { fits: ({ scene, hero }) => scene.phase === 'path' && healthOf(hero) < 0.6 && scene.paths.some(({ kind }) => kind === 'rest'), text: text('A night heals little. Sleep at a rest heals a lot.', 'Eine Nacht heilt wenig. Schlaf bei einer Rast heilt viel.') },
  drawing: { fits: ({ scene }) => scene.phase === 'event' && EVENTS[scene.event].approaches.some(({ by }) => Array.isArray(by)), text: text('A good drawing beats any stat.', 'Eine gute Zeichnung schlägt jeden Wert.') },
};

const seen = preference<string[]>('survivor-tips', [], Array.isArray);

/** The tip for this moment of the run. Each comes once on a device. */
export function useTip(run: Run, isFirstRun: boolean): string | null {
  const { scene, day } = run;
  const moment = `${day}:${scene.phase}:${isFight(scene) && scene.round}`;
  const id = useMemo(
    () =>
      Object.keys(TIPS).find((id) => {
        const { forAll, fits } = TIPS[id]!;
        return (isFirstRun || forAll) && !seen.peek().includes(id) && fits(run);
      }),
    [moment],
  );
  useEffect(() => void (id && (seen.value = [...seen.peek(), id])), [id]);
  return id ? say(TIPS[id]!.text) : null;
}

export function Tip({ children }: { children: string }): VNode {
  return (
    <p class="sv-tip" role="note">
      <Icon name="help" /> {children}
    </p>
  );
}
