import * as v from 'valibot';
import type { Random, SeatId } from '../../engine';
import type { Picture } from '../../pixels/picture';
import { PictureSchema } from '../../pixels/schema';
import { SPRITES, type Sprite } from '../../pixels/sprites';
import { validSubmissions, type Drawing } from '../../pixels/submission';
import { spritePhrase } from '../../pixels/phrasebook';
import { PhraseSchema, type Phrase, SeatIdSchema } from '../../engine';

/** A picture and the name of what it shows. */
export const TitledSchema = v.object({ picture: PictureSchema, title: PhraseSchema });
export type Titled = v.InferOutput<typeof TitledSchema>;

/** The pictures that players have made so far, for their galleries. */
export const DrawnSchema = v.array(v.object({ seat: SeatIdSchema, ...TitledSchema.entries }));

export const titled = ({ id, picture }: Sprite): Titled => ({ picture, title: spritePhrase(id) });

/** A library sprite that is not among `avoid`; once all are, any but the last of them. */
export function freshSprite(avoid: readonly Picture[], random: Random): Titled {
  const fresh = SPRITES.filter(({ picture }) => !avoid.includes(picture));
  const choice =
    fresh.length > 0 ? fresh : SPRITES.filter(({ picture }) => picture !== avoid.at(-1));
  return titled(random.pick(choice));
}

/** The valid pictures of a drawing phase, as their artists' galleries will keep them. */
export const drawnIn = (drawing: Drawing, title: Phrase): (Titled & { seat: SeatId })[] =>
  validSubmissions(drawing).map(({ seat, picture }) => ({ seat, picture, title }));
