// What a teacher's device keeps: classes, and homework handed in.
import * as v from 'valibot';
import { SettingValuesSchema } from '../engine';
import { ProgressSchema, type Progress } from '../words/homework';
import { loadReports, reports } from './reports';
import { defineShelf, valuesOn } from './shelf';

const ClassSchema = v.object({
  id: v.string(),
  name: v.string(),
  roster: v.array(v.object({ id: v.string(), name: v.string() })),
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
  at: Time,
  classId: v.string(),
  pupil: v.string(),
  progress: ProgressSchema,
});
export type HandIn = v.InferOutput<typeof HandInSchema>;

export const schoolClasses = defineShelf({ name: 'classes', version: 1, schema: ClassSchema });

/** The latest of each pupil on each list. */
export const handIns = defineShelf({ name: 'hand-ins', version: 1, schema: HandInSchema });

const handInKey = ({ classId, pupil, progress }: HandIn): string =>
  `${classId}/${pupil}/${progress.list}`;

export const loadClasses = async (): Promise<SchoolClass[]> =>
  (await valuesOn(schoolClasses)).sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );

/** The latest first. */
export const loadHandIns = async (classId: string): Promise<HandIn[]> =>
  (await valuesOn(handIns)).filter((one) => one.classId === classId).sort((a, b) => b.at - a.at);

/** Progress that has not changed keeps its date. */
export async function saveHandIn(
  classId: string,
  pupil: string,
  progress: Progress,
): Promise<boolean> {
  const handIn = { at: Date.now(), classId, pupil, progress };
  return handIns.update(handInKey(handIn), (old) =>
    old && JSON.stringify(old.progress) === JSON.stringify(progress) ? old : handIn,
  );
}

/** The name goes last, so that an erasure which fails can be tried again. */
export async function erasePupil(classId: string, pupil: string): Promise<boolean> {
  const done = await Promise.all([
    ...(await loadReports(classId)).map(({ id }) =>
      reports.update(
        id,
        (old) => old && { ...old, lines: old.lines.filter((line) => line.pupil !== pupil) },
      ),
    ),
    ...(await loadHandIns(classId))
      .filter((one) => one.pupil === pupil)
      .map((one) => handIns.remove(handInKey(one))),
  ]);
  return (
    done.every(Boolean) &&
    schoolClasses.update(
      classId,
      (old) => old && { ...old, roster: old.roster.filter(({ id }) => id !== pupil) },
    )
  );
}

export async function eraseClass(classId: string): Promise<boolean> {
  const done = await Promise.all([
    ...(await loadReports(classId)).map(({ id }) => reports.remove(id)),
    ...(await loadHandIns(classId)).map((one) => handIns.remove(handInKey(one))),
  ]);
  return done.every(Boolean) && schoolClasses.remove(classId);
}
