import type { VNode } from 'preact';
import { Icon, Modal, say } from '../../../ui';
import { PERILS, RULESETS } from '../content/rulesets';
import { idsOf } from '../content/types';
import { highestPeril } from '../past-runs/next-run';
import type { PastHero } from '../past-runs/record';
import { POINTS } from '../past-runs/score';
import { legacyStrings } from './legacy-strings';
import { Choice } from './parts';
import { chosenPeril, chosenRules, perilFor } from './session';
import { strings } from './strings';

export function describePeril(peril: number): string {
  const { options } = legacyStrings();
  const { hardship, percent } = PERILS[peril - 1]!;
  return `${options.hardships[hardship](percent)} ${options.bonus(Math.round(100 * POINTS.perPeril * peril))}`;
}

/** The rules and the peril of the next run. */
export function Options({ heroes, onClose }: { heroes: PastHero[]; onClose(): void }): VNode {
  const { options: t } = legacyStrings();
  const highest = highestPeril(heroes);
  return (
    <Modal class="sv-options" title={strings().menu.options} onClose={onClose}>
      {idsOf(RULESETS).map((rules) => (
        <Choice
          title={say(RULESETS[rules].name)}
          chosen={chosenRules.value === rules}
          onPick={() => (chosenRules.value = rules)}
        >
          {t.rules[rules]}
        </Choice>
      ))}
      {chosenRules.value === 'adventure' && (
        <>
          <h3>{t.perils}</h3>
          <Choice
            title={t.calm}
            chosen={perilFor(heroes) === 0}
            onPick={() => (chosenPeril.value = 0)}
          />
          {PERILS.map(({ name }, below) => (
            <Choice
              title={`${below + 1} · ${say(name)}`}
              tag={below >= highest && <Icon name="lock" />}
              chosen={perilFor(heroes) === below + 1}
              blocked={below >= highest}
              onPick={() => (chosenPeril.value = below + 1)}
            >
              {below >= highest ? t.locked(below) : describePeril(below + 1)}
            </Choice>
          ))}
        </>
      )}
    </Modal>
  );
}
