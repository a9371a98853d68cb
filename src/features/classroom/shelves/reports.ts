// The reports of word games that this device owned.
import * as v from 'valibot';
import { sheetFromVersion1, SheetSchema, withoutIdleRulings } from '../../../words/reports/sheet';
import { storageNews } from '../../../storage/database/news';
import type { Only } from '../../../storage/database/records';
import { byParts } from '../../../storage/shelf/parts';
import { defineShelf, valuesOn } from '../../../storage/shelf';

const SavedReportSchema = v.object({
  id: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  classId: v.nullable(v.string()),
  mode: v.string(),
  /** Null for the built-in words. */
  listName: v.nullable(v.string()),
  ...SheetSchema.entries,
});
export type SavedReport = v.InferOutput<typeof SavedReportSchema>;

/** By match id. */
export const reports = defineShelf({
  name: 'word-reports',
  version: 2,
  schema: SavedReportSchema,
  upgrade: sheetFromVersion1,
  parts: byParts<SavedReport>({
    items: {
      lines: { idOf: ({ pupil, name }) => pupil ?? [name], isCounted: true },
      rulings: { idOf: ({ word, text }) => [word, text] },
    },
  }),
  without: (report, erased) =>
    erased.has(report.classId ?? '')
      ? undefined
      : withoutIdleRulings({
          ...report,
          lines: report.lines.filter(({ pupil }) => !erased.has(pupil ?? '')),
        }),
});

/** The class of each report that this page has come across, so that it reads those of others only once. */
const classOf = new Map<string, unknown>();
// Only a merge moves a report: a class that is brought back gets a new id.
storageNews.subscribe(() => classOf.clear());

/** With null, those of games outside any class. It lets through what does not say whose it is. */
export function onlyOfClass(classId: string | null): Only {
  const mayBeIts = (owner: unknown): boolean => owner === undefined || owner === classId;
  return {
    keys: (key) => mayBeIts(classOf.get(key)),
    values(value, key) {
      classOf.set(key, (value as Partial<SavedReport> | undefined)?.classId);
      return mayBeIts(classOf.get(key));
    },
  };
}

/** The latest first. */
export const loadReports = async (classId: string | null): Promise<SavedReport[]> =>
  (await valuesOn(reports, onlyOfClass(classId))).sort((a, b) => b.at - a.at);
