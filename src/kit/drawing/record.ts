// The pictures that a seat has made, which are its record in every drawing game.
import type { Phrase, SeatId } from '../../engine';
import type { Picture } from '../../pixels/picture';
import type { Drawing } from '../../pixels/submission';

export interface OwnWork {
  picture: Picture;
  title: Phrase;
}

export const worksBy = (
  artist: SeatId,
  works: readonly (OwnWork & { seat: SeatId })[],
): OwnWork[] =>
  works.flatMap(({ seat, picture, title }) => (seat === artist ? { picture, title } : []));

/** What this seat has handed in already. It is kept at once, as its artist might leave early. */
export const handedIn = (drawing: Drawing, artist: SeatId, title: Phrase): OwnWork[] =>
  drawing.sheets.flatMap(({ seat, picture, tookMs }) =>
    seat === artist && tookMs !== null ? { picture, title } : [],
  );
