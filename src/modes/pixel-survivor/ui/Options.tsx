import type { VNode } from 'preact';
import { Icon, Modal } from '../../../ui';
import { PERILS, RULESETS } from '../content/rulesets';
import { idsOf } from '../content/types';
import { highestPeril } from '../past-runs/next-run';
import type { PastHero } from '../past-runs/record';
import { POINTS } from '../past-runs/score';
import { Choice } from './parts';
import { chosenPeril, chosenRules, perilFor } from './session';
import { t } from './messages';
import { t as content } from './wording/messages';
import { rulesName } from './wording/describe';

export function describePeril(peril: number): string {
  const { hardship, percent } = PERILS[peril - 1]!;
  return `${t.options.hardships[hardship]({ share: percent })} ${t.options.bonus({ share: Math.round(100 * POINTS.perPeril * peril) })}`;
}

/** The rules and the peril of the next run. */
export function Options({ heroes, onClose }: { heroes: PastHero[]; onClose(): void }): VNode {
  const highest = highestPeril(heroes);
  return (
    <Modal class="sv-options" title={t.menu.options} onClose={onClose}>
      {idsOf(RULESETS).map((rules) => (
        <Choice
          title={rulesName(rules)}
          chosen={chosenRules.value === rules}
          onPick={() => (chosenRules.value = rules)}
        >
          {t.options.rules[rules]}
        </Choice>
      ))}
      {chosenRules.value === 'adventure' && (
        <>
          <h3>{t.options.perils}</h3>
          <Choice
            title={t.options.calm}
            chosen={perilFor(heroes) === 0}
            onPick={() => (chosenPeril.value = 0)}
          />
          {content.perils.map((name, below) => (
            <Choice
              title={`${below + 1} · ${name}`}
              tag={below >= highest && <Icon name="lock" />}
              chosen={perilFor(heroes) === below + 1}
              blocked={below >= highest}
              onPick={() => (chosenPeril.value = below + 1)}
            >
              {below >= highest ? t.options.locked({ below }) : describePeril(below + 1)}
            </Choice>
          ))}
        </>
      )}
    </Modal>
  );
}
