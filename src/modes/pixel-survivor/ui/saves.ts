import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readSnapshot, SNAPSHOT_FORMAT, type Mode, type Snapshot } from '../../../engine';
import { PictureSchema } from '../../../pixels/schema';
import { defineShelf } from '../../../storage';
import { contentsOf } from '../../../storage/gallery';
import { EVENTS } from '../content/events';
import { ITEMS } from '../content/items';
import { MONSTERS } from '../content/monsters';
import { idsOf } from '../content/types';
import { mode } from '../mode';
import { ElementSchema, RunSchema, TraitSchema, type Run } from '../state';

/** The date of a daily run, such as 2026-03-31. */
const DailySchema = v.nullable(v.pipe(v.string(), v.isoDate()));

const SaveSchema = v.object({
  daily: DailySchema,
  /** Names the tab that may write: the last one to open the run. */
  writer: v.string(),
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
});

const PastHeroSchema = v.object({
  picture: PictureSchema,
  element: ElementSchema,
  trait: TraitSchema,
  level: v.number(),
  relics: v.array(v.picklist(idsOf(ITEMS))),
  day: v.number(),
  won: v.boolean(),
  /** Null for a run that was given up. */
  endedBy: v.nullable(v.picklist([...idsOf(MONSTERS), ...idsOf(EVENTS)])),
  tally: RunSchema.entries.tally,
  daily: DailySchema,
  keptAt: v.number(),
});
export type PastHero = v.InferOutput<typeof PastHeroSchema>;

/** Keyed like the runs. All statistics are worked out from these. */
const heroShelf = defineShelf({
  name: 'survivor-heroes',
  version: 1,
  schema: PastHeroSchema,
});

/** True once the run on the screen has gone on, or ended, in another tab. */
export const takenOver = signal(false);

export const runOf = (save: Pick<Save, 'snapshot'>): Run => save.snapshot.state as Run;

export const uniqueId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function pastHeroOf({ hero, scene, day, tally }: Run, daily: string | null): PastHero {
  const { picture, element, trait, level, relics } = hero;
  const { won, endedBy } = scene.phase === 'summary' ? scene : { won: false, endedBy: null };
  return {
    picture,
    element,
    trait,
    level,
    relics,
    day,
    won,
    endedBy,
    tally,
    daily,
    keptAt: Date.now(),
  };
}

/** Moves a run to the past heroes. Its save goes only once the hero is safely kept. */
export async function retire({ id, daily, ...save }: Omit<Save, 'writer'>): Promise<void> {
  const hero = pastHeroOf(runOf(save), daily);
  if (await heroShelf.update(id, (old) => old ?? hero)) await runShelf.remove(id);
}

/** Makes this tab the run's writer, and gives the run as it stands at that moment. */
export async function claim(id: string, writer: string): Promise<Snapshot | undefined> {
  let snapshot: Snapshot | undefined;
  await runShelf.update(id, (old) => {
    snapshot = old?.snapshot;
    return old && { ...old, writer };
  });
  return snapshot;
}

export async function store({ id, ...save }: Save): Promise<void> {
  const { scene } = runOf(save);
  if (scene.phase === 'character') return;
  let writer: string | undefined;
  await runShelf.update(id, (old) => {
    writer = old?.writer;
    return (writer ?? save.writer) === save.writer ? save : undefined;
  });
  const endedElsewhere = !writer && scene.phase !== 'summary' && (await heroShelf.value(id));
  if (endedElsewhere) await runShelf.remove(id);
  if (endedElsewhere || (writer && writer !== save.writer)) takenOver.value = true;
  else if (scene.phase === 'summary') await retire({ id, ...save });
}

export interface Saves {
  running: Save[];
  /** Newest first. */
  heroes: PastHero[];
  unreadable: { key: string; status: string }[];
}

export async function loadSaves(): Promise<Saves> {
  const saves: Saves = { running: [], heroes: [], unreadable: [] };
  for (const reading of await runShelf.list()) {
    if (reading.status !== 'ok') saves.unreadable.push(reading);
    else {
      const save = { ...reading.value, id: reading.key };
      // The page may have closed between the end of a run and its retirement.
      const ended = runOf(save).scene.phase === 'summary' || (await heroShelf.value(save.id));
      if (ended) await retire(save);
      else saves.running.push(save);
    }
  }
  saves.heroes = (await contentsOf(heroShelf)).items;
  return saves;
}
