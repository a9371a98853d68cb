import * as v from 'valibot';
import type { Localised, Random, SeatId } from '../../engine';
import type { Picture } from '../../pixels/picture';
import { PictureSchema } from '../../pixels/schema';
import { SPRITES, type Sprite } from '../../pixels/sprites';
import { validSubmissions, type Drawing } from '../../pixels/submission';

export const TitleSchema = v.object({ en: v.string(), de: v.string() });

/** A picture and the name of what it shows. */
export const TitledSchema = v.object({ picture: PictureSchema, title: TitleSchema });
export type Titled = v.InferOutput<typeof TitledSchema>;

export const titled = ({ picture, name }: Sprite): Titled => ({ picture, title: { ...name } });

/** A library sprite that is not among `avoid`; once all are, any but the last of them. */
export function freshSprite(avoid: readonly Picture[], random: Random): Titled {
  const fresh = SPRITES.filter(({ picture }) => !avoid.includes(picture));
  const choice =
    fresh.length > 0 ? fresh : SPRITES.filter(({ picture }) => picture !== avoid.at(-1));
  return titled(random.pick(choice));
}

/** The valid pictures of a drawing stage, as their artists' galleries will keep them. */
export const drawnIn = (drawing: Drawing, title: Localised): (Titled & { seat: SeatId })[] =>
  validSubmissions(drawing).map(({ seat, picture }) => ({ seat, picture, title }));
