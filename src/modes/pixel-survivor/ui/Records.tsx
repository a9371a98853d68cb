import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Figures, formatNumber, Icon, Modal } from '../../../ui';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { idsOf } from '../content/types';
import type { PastHero } from '../past-runs/record';
import { bestScore } from '../past-runs/score';
import { MONSTER_ART } from './art/monsters';
import { MonsterFacts } from './MonsterFacts';
import { Page, type PageProps } from './Page';
import { Sprite } from './parts';
import { fateOf, Summary } from './Summary';
import { t } from './messages';
import { t as content } from './wording/messages';

export function Records({ saves, onBack }: PageProps): VNode {
  const [hero, setHero] = useState<PastHero | null>(null);
  const [monster, setMonster] = useState<MonsterId | null>(null);
  const runs = saves.everyone;
  const met = new Set(runs.flatMap(({ tally }) => tally.met));
  const slain = runs.flatMap(({ tally }) => tally.slain);
  return (
    <Page title={t.menu.statistics} onBack={onBack}>
      <Figures
        figures={[
          [t.records.runs, runs.length],
          [t.records.wins, saves.heroes.filter(({ won }) => won).length],
          [t.records.bestDay, Math.max(0, ...runs.map((run) => run.day))],
          [t.score.best, formatNumber(bestScore(saves.heroes))],
        ]}
      />
      <h3>{t.records.heroes}</h3>
      {saves.heroes.length === 0 && <p class="muted">{t.records.noHeroes}</p>}
      <div class="sv-tiles">
        {saves.heroes.map((past) => (
          <button type="button" class="sv-choice" onClick={() => setHero(past)}>
            <Sprite art={past.picture} label={fateOf(past)} />
            <small>
              {past.won && <Icon name="crown" />} {t.day({ day: past.day })}
            </small>
          </button>
        ))}
      </div>
      <h3>
        {t.records.bestiary} {met.size}/{idsOf(MONSTERS).length}
      </h3>
      <div class="sv-tiles">
        {idsOf(MONSTERS).map((id) => (
          <button
            type="button"
            class="sv-choice"
            disabled={!met.has(id)}
            onClick={() => setMonster(id)}
          >
            <Sprite
              art={MONSTER_ART[id]}
              label={met.has(id) ? content.monsters[id].name : t.records.unknown}
            />
          </button>
        ))}
      </div>
      {hero && (
        <Modal title={t.records.heroes} onClose={() => setHero(null)}>
          <Summary hero={hero} heroes={saves.heroes} />
        </Modal>
      )}
      {monster && (
        <Modal title={t.records.bestiary} onClose={() => setMonster(null)}>
          <MonsterFacts id={monster} />
          <p tabIndex={0}>
            {t.records.slain({ count: slain.filter((id) => id === monster).length })}
          </p>
        </Modal>
      )}
    </Page>
  );
}
