import { Random } from '../../../engine';
import { requestPersistence } from '../../../storage';
import { preference } from '../../../ui';
import type { MenuProps } from '../../../kit/screens';
import { RULESETS, type RulesetId } from '../content/rulesets';
import { highestPeril } from '../past-runs/next-run';
import { pastHeroOf, type PastHero } from '../past-runs/record';
import type { Run } from '../rules/state';
import { claim, hasHero, store, takenOver, uniqueId, type Save, type Saves } from './saves';

// What the next run starts with.
export const lastPace = preference<number>('survivor-pace', 1);
export const chosenRules = preference<RulesetId>('survivor-rules', 'adventure', (value) =>
  Object.hasOwn(RULESETS, String(value)),
);
export const chosenPeril = preference<number>(
  'survivor-peril',
  0,
  (value) => Number.isInteger(value) && Number(value) >= 0,
);

export const perilFor = (heroes: PastHero[]): number =>
  chosenRules.value === 'classic' ? 0 : Math.min(chosenPeril.value, highestPeril(heroes));

/** A run to continue, or to start. */
export type Plan = Pick<Save, 'id' | 'daily' | 'replaces'>;

/** The run that this tab has open, and all others, newest first. */
export const opened = {
  id: '',
  daily: null as string | null,
  others: [] as PastHero[],
  /** Asks the menu to begin a new run as soon as it is back. */
  wantsAnother: false,
};

export const heroOnScreen = (run: Run): PastHero =>
  pastHeroOf(run, { id: opened.id, daily: opened.daily, keptAt: Date.now() });

const OPEN_RUN = 'pixel-parlor:survivor-run';

/** Lets a reload go straight back into the run. */
function rememberOpenRun(id: string): void {
  try {
    sessionStorage.setItem(OPEN_RUN, id);
  } catch {
    // Without it, a reload lands in the menu.
  }
}

export function wasOpen(id: string): boolean {
  try {
    return sessionStorage.getItem(OPEN_RUN) === id;
  } catch {
    return false;
  }
}

export function forgetOpenRun(id: string): void {
  if (wasOpen(id)) rememberOpenRun('');
}

export const dailyId = (date: string): string => `daily-${date}`;

/** False if a run to continue is no longer there. */
export async function play(start: MenuProps['start'], plan: Plan, saves: Saves): Promise<boolean> {
  const { id, daily } = plan;
  let { replaces } = plan;
  const writer = uniqueId();
  const saved = await claim(id, writer);
  if (!saved && saves.running.some((save) => save.id === id)) return false;
  takenOver.value = false;
  Object.assign(opened, { id, daily, others: saves.everyone.filter((hero) => hero.id !== id) });
  rememberOpenRun(id);
  void requestPersistence();
  const chosen = { rules: chosenRules.peek(), peril: perilFor(saves.heroes) };
  const refusal = await start({
    resume: saved?.snapshot,
    matchId: saved?.matchId,
    settings: { pace: `${lastPace.peek()}`, ...(!daily && chosen) },
    seed: daily ? Random.from(daily).save() : undefined,
    save(snapshot, matchId) {
      void store({
        id,
        daily,
        writer,
        snapshot,
        matchId,
        playedAt: Date.now(),
        ...(replaces && { replaces }),
      });
      if (hasHero({ snapshot })) replaces = undefined;
    },
  });
  return !refusal;
}
