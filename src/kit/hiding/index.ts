// The room's owner hides what is offensive for everyone. A phase lists what it can hide in `hides`.
import * as v from 'valibot';
import { AnyPictureSchema } from '../../pixels/schema';

export const HideActionSchema = v.object({
  type: v.literal('hide'),
  kind: v.picklist(['picture', 'line']),
  /** The game's own number for it, such as an index or a seat. */
  id: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** False shows it again. */
  hidden: v.boolean(),
});
export type HideAction = v.InferOutput<typeof HideActionSchema>;

/** A picture in a view. It is null while the owner hides it. */
export const ShownPictureSchema = v.nullable(AnyPictureSchema);

export const shownPicture = (item: { picture: string; hidden: boolean }): string | null =>
  item.hidden ? null : item.picture;

/** The state with an item of one of its lists hidden or shown. Null if there is no such item. */
export function hideIn<List extends string, State extends Record<List, { hidden: boolean }[]>>(
  state: State,
  list: List,
  { id, hidden }: Pick<HideAction, 'id' | 'hidden'>,
): State | null {
  const item = state[list][id];
  return item ? { ...state, [list]: state[list].with(id, { ...item, hidden }) } : null;
}
