import * as v from 'valibot';
import type { Context, SeatId } from '../../engine';
import type { Picture } from '../../pixels/picture';
import { PictureSchema } from '../../pixels/schema';
import { dealSprites, SPRITES, type Sprite } from '../../pixels/sprites';
import { validSubmissions, type Drawing } from '../../pixels/submission';
import { spritePhrase } from '../../pixels/phrasebook';
import { PhraseSchema, type Phrase, SeatIdSchema } from '../../engine';

/** A picture and the name of what it shows. */
export const TitledSchema = v.object({ picture: PictureSchema, title: PhraseSchema });
export type Titled = v.InferOutput<typeof TitledSchema>;

/** The pictures that players have made so far, for their galleries. */
export const DrawnSchema = v.array(v.object({ seat: SeatIdSchema, ...TitledSchema.entries }));

export const titled = ({ id, picture }: Sprite): Titled => ({ picture, title: spritePhrase(id) });

/** A library sprite that is not among `avoid`, while there is one. */
export function freshSprite(avoid: readonly Picture[], ctx: Context): Titled {
  const fresh = SPRITES.filter(({ picture }) => !avoid.includes(picture));
  return titled(dealSprites(ctx, 1, fresh.length > 0 ? fresh : SPRITES)[0]!);
}

/** The valid pictures of a drawing phase, as their artists' galleries will keep them. */
export const drawnIn = (drawing: Drawing, title: Phrase): (Titled & { seat: SeatId })[] =>
  validSubmissions(drawing).map(({ seat, picture }) => ({ seat, picture, title }));
