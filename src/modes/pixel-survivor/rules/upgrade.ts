import {
  EMPTY_TALLY,
  isFight,
  NO_LEGACY,
  type Line,
  type Run,
  type RunScene,
  type Tally,
} from './state';

/** A version 1 tally, of a run that has taken a path on so many days. */
export const upgradeTally = (tally: Tally, days: number): Tally => ({
  ...EMPTY_TALLY,
  ...tally,
  trail: Array<null>(days).fill(null),
});

function upgradeScene(scene: RunScene): RunScene {
  if (isFight(scene)) return { ...scene, hpAtIntent: scene.monster.hp, turnedIn: null };
  return scene.phase === 'trader' ? { ...scene, sold: [] } : scene;
}

function upgradeLine(line: Line): Line {
  const { step, who, kind } = line;
  if (kind === 'cleansed') return { step, who, kind, source: '', effects: [] };
  if (kind === 'dodged') return { step, who, kind, source: '' };
  return kind === 'skipped' ? { step, who, kind } : line;
}

/** A version 1 run goes on by the classic rules. */
export function fromVersion1(state: unknown): Run {
  const run = state as Run;
  const hasChosen = run.scene.phase !== 'character' && run.scene.phase !== 'path';
  return {
    ...run,
    rules: 'classic',
    peril: 0,
    legacy: NO_LEGACY,
    hero: { ...run.hero, honed: [] },
    scene: upgradeScene(run.scene),
    log: run.log.map(upgradeLine),
    tally: upgradeTally(run.tally, hasChosen ? run.day : run.day - 1),
  };
}
