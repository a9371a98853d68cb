import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readSnapshot, SNAPSHOT_FORMAT, type Mode, type Snapshot } from '../../../engine';
import { defineShelf } from '../../../storage';
import {
  DailySchema,
  pastHeroOf,
  PastHeroSchema,
  upgradePastHero,
  type PastHero,
} from '../past-runs/record';
import { mode } from '../mode';
import type { Run } from '../rules/state';

const SaveSchema = v.object({
  daily: DailySchema,
  /** Names the tab that may write: the last one to open the run. */
  writer: v.string(),
  /** In ms since 1970. A version 1 save did not note it. */
  playedAt: v.optional(v.number(), 0),
  matchId: v.optional(v.string()),
  /** The run that is given up once this one has a hero. */
  replaces: v.optional(v.string()),
  snapshot: v.pipe(
    v.unknown(),
    v.transform((data) => readSnapshot(mode as unknown as Mode, data)),
    v.custom<Snapshot>((snapshot) => typeof snapshot === 'object'),
  ),
});
export type Save = v.InferOutput<typeof SaveSchema> & { id: string };

/** Each run has a key of its own, so an unreadable one never stands in the way of a new one. */
export const runShelf = defineShelf({
  name: 'survivor-runs',
  // Rises with either, so that a snapshot from the future is told from a damaged one.
  version: mode.version + SNAPSHOT_FORMAT - 1,
  schema: SaveSchema,
  upgrade: (save) => save,
  dateOf: ({ playedAt }) => playedAt,
});

/** Keyed like the runs. */
const heroShelf = defineShelf({
  name: 'survivor-heroes',
  version: 2,
  schema: PastHeroSchema,
  upgrade: upgradePastHero,
  dateOf: ({ keptAt }) => keptAt,
});

/** True once the run on the screen has gone on, or ended, in another tab. */
export const takenOver = signal(false);

export const runOf = (save: Pick<Save, 'snapshot'>): Run => save.snapshot.state as Run;

export const uniqueId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

const heroOf = (save: Save): PastHero =>
  pastHeroOf(runOf(save), { id: save.id, daily: save.daily, keptAt: save.playedAt });

/** Moves a run to the past heroes. Its save goes only once the hero is safely kept. */
async function retire(save: Save): Promise<void> {
  const { id, ...hero } = heroOf(save);
  if (await heroShelf.update(id, (old) => old ?? hero)) await runShelf.remove(id);
}

export const hasHero = (save: Pick<Save, 'snapshot'>): boolean =>
  runOf(save).scene.phase !== 'character';

async function giveUpReplaced(save: Omit<Save, 'id'>): Promise<void> {
  const { replaces: id } = save;
  const old = id && hasHero(save) && (await runShelf.atHand.value(id));
  if (old) await retire({ ...old, id });
}

/** Makes this tab the run's writer, and gives the run as it stands at that moment. */
export async function claim(id: string, writer: string): Promise<Save | undefined> {
  let save: Save | undefined;
  await runShelf.update(id, (old) => {
    save = old && { ...old, id };
    return old && { ...old, writer };
  });
  return save;
}

export async function store({ id, ...save }: Save): Promise<void> {
  const { scene } = runOf(save);
  let writer: string | undefined;
  await runShelf.update(id, (old) => {
    writer = old?.writer;
    return (writer ?? save.writer) === save.writer ? save : undefined;
  });
  const endedElsewhere = !writer && scene.phase !== 'summary' && (await heroShelf.atHand.value(id));
  if (endedElsewhere) await runShelf.remove(id);
  if (endedElsewhere || (writer && writer !== save.writer)) takenOver.value = true;
  else if (scene.phase === 'summary') await retire({ id, ...save });
  else await giveUpReplaced(save);
}

export interface Saves {
  running: Save[];
  /** Runs whose hero is still being drawn. They count for nothing yet. */
  unbegun: Save[];
  /** Newest first. */
  heroes: PastHero[];
  /** The past heroes and those under way, newest first. */
  everyone: PastHero[];
  unreadable: { key: string; status: string }[];
}

export async function loadSaves(): Promise<Saves> {
  const saves: Saves = { running: [], unbegun: [], heroes: [], everyone: [], unreadable: [] };
  for (const reading of await runShelf.atHand.list()) {
    if (reading.status !== 'ok') saves.unreadable.push(reading);
    else {
      const save = { ...reading.value, id: reading.key };
      // The page may have closed between the end of a run and its retirement.
      const ended =
        runOf(save).scene.phase === 'summary' || (await heroShelf.atHand.value(save.id));
      if (ended) await retire(save);
      else saves[hasHero(save) ? 'running' : 'unbegun'].push(save);
    }
  }
  for (const reading of await heroShelf.atHand.list()) {
    if (reading.status === 'ok') saves.heroes.push({ ...reading.value, id: reading.key });
  }
  const newestFirst = (a: PastHero, b: PastHero): number => b.keptAt - a.keptAt;
  saves.running.sort((a, b) => b.playedAt - a.playedAt);
  saves.heroes.sort(newestFirst);
  saves.everyone = [...saves.running.map(heroOf), ...saves.heroes].sort(newestFirst);
  return saves;
}
