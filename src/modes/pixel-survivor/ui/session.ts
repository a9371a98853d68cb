import { Random } from '../../../engine';
import { requestPersistence } from '../../../storage';
import { preference } from '../../../ui';
import type { MenuProps } from '../../screens';
import { claim, store, takenOver, uniqueId, type Save } from './saves';

/** The animation speed that the next run starts with. */
export const lastPace = preference<number>('survivor-pace', 1);

/** The run that this tab has open. */
export const opened: { daily: string | null } = { daily: null };

const OPEN_RUN = 'pixel-parlor:survivor-run';

/** Lets a reload go straight back into the run. Null forgets it. */
export function rememberOpenRun(id: string | null): void {
  try {
    sessionStorage.setItem(OPEN_RUN, id ?? '');
  } catch {
    // Without it, a reload lands in the menu.
  }
}

export function wasOpen(save: Save): boolean {
  try {
    return sessionStorage.getItem(OPEN_RUN) === save.id;
  } catch {
    return false;
  }
}

/** By the device's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const dailyId = (date: string): string => `daily-${date}`;

/** Continues the run with that id, or starts it. False if a run to continue is no longer there. */
export async function play(
  start: MenuProps['start'],
  daily: string | null,
  savedId?: string,
): Promise<boolean> {
  const id = savedId ?? (daily ? dailyId(daily) : uniqueId());
  const writer = uniqueId();
  const resume = await claim(id, writer);
  if (savedId && !resume) return false;
  takenOver.value = false;
  opened.daily = daily;
  rememberOpenRun(id);
  void requestPersistence();
  const refusal = await start({
    resume,
    settings: { pace: `${lastPace.peek()}` },
    seed: daily ? Random.from(daily).save() : undefined,
    save: (snapshot) => void store({ id, daily, writer, snapshot }),
  });
  return !refusal;
}
