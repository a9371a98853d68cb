// What a teacher's device keeps: classes, and homework handed in.
import * as v from 'valibot';
import { SettingValuesSchema } from '../../../engine';
import { ProgressSchema, type Progress } from '../../../words/lists/homework';
import { eraseForGood } from '../../../storage/exchange';
import { byParts } from '../../../storage/shelf/parts';
import type { Address, Only } from '../../../storage/database/records';
import { loadReports, reports } from './reports';
import { defineShelf, valuesOn } from '../../../storage/shelf';

export const EXTRA_TIMES = [1.25, 1.5, 2] as const;

const PupilSchema = v.object({
  id: v.string(),
  /** The whole name, which stays on the teacher's device. */
  name: v.string(),
  /** Missing until the name has been through the roster's preview: `name` may then hold anything. */
  firstName: v.optional(v.string()),
  /** What the teacher has chosen for pupils to see, in place of the first name. */
  shortName: v.optional(v.string()),
  /** What their time to answer is multiplied by. No other device in a lesson may learn it. */
  extraTime: v.optional(v.picklist(EXTRA_TIMES)),
});

const ClassSchema = v.object({
  id: v.string(),
  name: v.string(),
  roster: v.array(PupilSchema),
  /** By id, the one for the next lesson first. */
  lists: v.array(v.string()),
  settings: SettingValuesSchema,
  /** The code of its latest lesson. */
  room: v.nullable(v.string()),
});
export type SchoolClass = v.InferOutput<typeof ClassSchema>;
export type Pupil = SchoolClass['roster'][number];

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const HandInSchema = v.object({
  /** The date of the work, or of its arrival if it has none or claims a later one. */
  at: Time,
  classId: v.string(),
  pupil: v.string(),
  progress: ProgressSchema,
});
export type HandIn = v.InferOutput<typeof HandInSchema>;

/** Version 1 had no first or short names, and no extra time. */
export const schoolClasses = defineShelf({
  name: 'classes',
  version: 2,
  schema: ClassSchema,
  upgrade: (old) => old,
  parts: byParts<SchoolClass>({
    items: {
      roster: {
        idOf: ({ id }) => id,
        nameOf: ({ name }) => name,
        apart: ['shortName', 'extraTime'],
        isCounted: true,
      },
      lists: {},
      settings: {},
    },
  }),
  nameOf: ({ name }) => name,
  refersTo: ({ lists }) =>
    lists.flatMap(
      (id) =>
        [
          ['lists', id],
          ['given-lists', id],
        ] satisfies Address[],
    ),
  without: (of, erased) =>
    erased.has(of.id)
      ? undefined
      : { ...of, roster: of.roster.filter(({ id }) => !erased.has(id)) },
});

/** Longer than any clock is wrong by. */
const RANKS_APART_MS = 1e15;

/** The latest of each pupil on each list. Version 1 had no date of the work. */
export const handIns = defineShelf({
  name: 'hand-ins',
  version: 2,
  schema: HandInSchema,
  upgrade: (old) => old,
  dateOf(handIn: HandIn): number {
    const [rank, date] = orderOf(handIn) as [number, number];
    return date - (2 - rank) * RANKS_APART_MS;
  },
  without: (one, erased) => (erased.has(one.classId) || erased.has(one.pupil) ? undefined : one),
});

const handInKey = ({ classId, pupil, progress }: HandIn): string =>
  `${classId}/${pupil}/${progress.list}`;

export const loadClasses = async (): Promise<SchoolClass[]> =>
  (await valuesOn(schoolClasses)).sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );

export const handInsOf = (classId: string): Only => ({
  keys: (key) => key.startsWith(`${classId}/`),
});

/** The latest first. */
export const loadHandIns = async (classId: string): Promise<HandIn[]> =>
  (await valuesOn(handIns, handInsOf(classId))).sort((a, b) => b.at - a.at);

/** A date further ahead than this comes from a clock that is wrong. */
const CLOCK_LEEWAY_MS = 24 * 3600_000;

const hasWrongClock = ({ at, progress }: HandIn): boolean =>
  (progress.workedAt ?? 0) > at + CLOCK_LEEWAY_MS;

/** A key to sort by. Dated work beats undated work, which beats a list that was never studied. */
function orderOf(handIn: HandIn): number[] {
  const { workedAt, sentAt = 0, known, learning } = handIn.progress;
  if (typeof workedAt === 'number')
    return [2, hasWrongClock(handIn) ? handIn.at : workedAt, sentAt];
  return [Number(workedAt === undefined && known + learning > 0), handIn.at, sentAt];
}

/** Of two hand-ins of one pupil on one list, the one that counts is the greater. */
function compareHandIns(a: HandIn, b: HandIn): number {
  const [first, second] = [orderOf(a), orderOf(b)];
  return first.map((part, at) => part - second[at]!).find(Boolean) ?? 0;
}

function handInOf(classId: string, pupil: string, progress: Progress): HandIn {
  return { at: Math.min(progress.workedAt ?? Infinity, Date.now()), classId, pupil, progress };
}

/** A clock that is wrong still orders its own dates. */
const isOutdated = (handIn: HandIn, by: HandIn): boolean =>
  hasWrongClock(handIn) && hasWrongClock(by) && handIn.progress.workedAt !== by.progress.workedAt
    ? handIn.progress.workedAt! < by.progress.workedAt!
    : compareHandIns(handIn, by) < 0;

/** The stored hand-in, if this progress would not replace it. */
export async function newerHandIn(
  classId: string,
  pupil: string,
  progress: Progress,
): Promise<HandIn | undefined> {
  const handIn = handInOf(classId, pupil, progress);
  const stored = await handIns.value(handInKey(handIn));
  return stored && isOutdated(handIn, stored) ? stored : undefined;
}

const withoutSending = (progress: Progress): string => JSON.stringify({ ...progress, sentAt: 0 });

/** Keeps the newer of this and what is stored. True once that is on disk. */
export async function saveHandIn(
  classId: string,
  pupil: string,
  progress: Progress,
): Promise<boolean> {
  const handIn = handInOf(classId, pupil, progress);
  const isSaved = await handIns.update(handInKey(handIn), (old) => {
    if (!old) return handIn;
    if (isOutdated(handIn, old)) return old;
    const isSame = withoutSending(old.progress) === withoutSending(progress);
    return isSame ? { ...handIn, at: old.at } : handIn;
  });
  return isSaved && takeBackMistaken(handIn);
}

/** The very same work, which the phone handed in before under a name that was picked by mistake. */
async function takeBackMistaken(handIn: HandIn): Promise<boolean> {
  const { mistakenFor, workedAt } = handIn.progress;
  if (!mistakenFor || mistakenFor === handIn.pupil || !workedAt) return true;
  const key = handInKey({ ...handIn, pupil: mistakenFor });
  return (await handIns.value(key))?.progress.workedAt !== workedAt || handIns.remove(key);
}

/** The ids of the pupils who are in a report or have handed something in. */
export async function pupilsWithRecords(classId: string): Promise<Set<string | null>> {
  const [saved, homework] = await Promise.all([loadReports(classId), loadHandIns(classId)]);
  return new Set([...saved.flatMap(({ lines }) => lines), ...homework].map(({ pupil }) => pupil));
}

/** Nothing of the former names stays in reports or homework. The roster goes last, so that a failure can be tried again. */
export async function renamePupils(classId: string, renamed: readonly Pupil[]): Promise<boolean> {
  const byId = new Map<string | null, Pupil>(renamed.map((pupil) => [pupil.id, pupil]));
  const withName = <T extends { name: string }>(named: T, pupil: string | null): T => ({
    ...named,
    name: byId.get(pupil)?.name ?? named.name,
  });
  const done = await Promise.all([
    ...(await loadReports(classId))
      .filter(({ lines }) => lines.some(({ pupil }) => byId.has(pupil)))
      .map(({ id }) =>
        reports.update(
          id,
          (old) => old && { ...old, lines: old.lines.map((line) => withName(line, line.pupil)) },
        ),
      ),
    ...(await loadHandIns(classId))
      .filter(({ pupil, progress }) => byId.has(pupil) && progress.name)
      .map((one) =>
        handIns.update(
          handInKey(one),
          (old) => old && { ...old, progress: withName(old.progress, old.pupil) },
        ),
      ),
  ]);
  const rename = (pupil: Pupil): Pupil => {
    const now = byId.get(pupil.id);
    return now ? { ...pupil, name: now.name, firstName: now.firstName } : pupil;
  };
  return (
    done.every(Boolean) &&
    schoolClasses.update(classId, (old) => old && { ...old, roster: old.roster.map(rename) })
  );
}

/** With all their answers and homework, also in any copy that is merged later. True if that worked. */
export const erasePupil = (pupil: string): Promise<boolean> => eraseForGood(pupil);

export const eraseClass = (classId: string): Promise<boolean> => eraseForGood(classId);
