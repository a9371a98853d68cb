// Unfinished pictures and lines on this device. Written at once, since a reload gives no time for a database.
import * as v from 'valibot';
import { PALETTE } from '../../pixels/palette';
import { AnyPictureSchema } from '../../pixels/schema';
import { preference } from '../base/preferences';

/** Several games can be unfinished at once. */
const MOST_DRAFTS = 6;
/** All drafts are written with every painted cell, so those not in use keep fewer steps. */
const STEPS_OF_OLDER_DRAFTS = 20;

const ToolsSchema = v.object({
  /** A palette index; 0 erases. */
  colour: v.picklist(PALETTE.map((_, index) => index)),
  filling: v.boolean(),
  mirrored: v.boolean(),
  thick: v.boolean(),
});
export type Tools = v.InferOutput<typeof ToolsSchema>;

const DraftSchema = v.object({
  key: v.string(),
  picture: v.optional(AnyPictureSchema),
  text: v.optional(v.string()),
  /** What the text belongs to in its match. A line that was stored without one has it in its key. */
  moment: v.optional(v.number()),
  tools: v.optional(ToolsSchema),
  past: v.optional(v.array(AnyPictureSchema)),
  future: v.optional(v.array(AnyPictureSchema)),
});
export type Draft = v.InferOutput<typeof DraftSchema>;

/** The latest first. Version 1.0 stored one string, `<key> <picture>`. */
const stored = preference<Draft[] | string>('draft', [], (value) =>
  v.is(v.union([v.array(DraftSchema), v.string()]), value),
);

function allDrafts(): Draft[] {
  const value = stored.peek();
  if (typeof value !== 'string') return value;
  const [key, picture] = value.split(' ');
  const draft = { key, picture };
  return v.is(DraftSchema, draft) ? [draft] : [];
}

export const readDraft = (key: string | undefined): Draft | undefined =>
  allDrafts().find((draft) => draft.key === key);

/** Without a key, nothing is kept. */
export function changeDraft(key: string | undefined, change: Omit<Draft, 'key'>): void {
  if (key === undefined) return;
  const older = allDrafts()
    .filter((draft) => draft.key !== key)
    .slice(0, MOST_DRAFTS - 1)
    .map((draft) => ({
      ...draft,
      past: draft.past?.slice(-STEPS_OF_OLDER_DRAFTS),
      future: draft.future?.slice(-STEPS_OF_OLDER_DRAFTS),
    }));
  stored.value = [{ ...readDraft(key), ...change, key }, ...older];
}

export function dropDrafts(keyPrefix: string): void {
  stored.value = allDrafts().filter(({ key }) => !key.startsWith(keyPrefix));
}
