// What someone without a seat is told.
import { findMode } from '../../modes/catalogue';
import { askFeatures } from '../feature';
import type { LoadedMode } from '../modes/modes';
import { modeName } from '../modes/names';
import type { RoomContext } from '../visit/context';
import { t } from './messages';

const seatsIn = (mode: string): number => findMode(mode)?.card.seats.max ?? 0;

/** Null for someone who has a seat, or wants none. Whoever has played goes to the back of the queue. */
export function whenToPlay(
  { room, match, me }: RoomContext,
  loaded: LoadedMode | null,
): string | null {
  const waiting = room.queue.filter((id) => !room.seated.includes(id));
  const ahead = waiting.indexOf(me!);
  // Until its mode has loaded, nobody knows whether a match takes latecomers.
  if (ahead < 0 || match?.ending || (match && !loaded)) return null;
  const words = t.seatWait;
  const hasRoom = room.seated.length + ahead < seatsIn(room.mode);
  if (match && hasRoom && loaded?.ui.seatsNextRound?.(match.view)) return words.nextRound;
  // A game takes in latecomers only while it runs, so in a pause nobody knows yet.
  if (match && hasRoom && room.pause && loaded?.mode.seatLatecomer) return null;

  const toCome = askFeatures((part) => part.gamesToCome?.(room));
  if (!toCome) return words.matches({ count: Math.floor(ahead / seatsIn(room.mode)) + 1 });
  let seats = 0;
  const index = toCome.findIndex((mode) => (seats += seatsIn(mode)) > ahead);
  if (index < 0) return words.afterFinale;
  return words.games({ count: index + 1, game: modeName(toCome[index]!) });
}
