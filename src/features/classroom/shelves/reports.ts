// The reports of word games that this device owned.
import * as v from 'valibot';
import { sheetFromVersion1, SheetSchema, withoutIdleRulings } from '../../../words/reports/sheet';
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

/** The latest first. With null, those of games outside any class. */
export const loadReports = async (classId: string | null): Promise<SavedReport[]> =>
  (await valuesOn(reports)).filter((one) => one.classId === classId).sort((a, b) => b.at - a.at);
