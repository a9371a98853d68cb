// What members say to each other.
import type { SeatId } from '../../engine';
import { change, type Room } from './room';

export const CHAT_LINES_KEPT = 50;

export const say = (room: Room, seat: SeatId, text: string): Room =>
  change(room, (draft) => {
    const n = draft.nextLine++;
    draft.chat[n] = { n, seat, text };
    for (const key of Object.keys(draft.chat).slice(0, -CHAT_LINES_KEPT)) delete draft.chat[key];
  });

/** Takes a number for a line that only some may hear, and that therefore stays out of the room. */
export const skipLine = (room: Room): Room => change(room, (draft) => draft.nextLine++);
