import * as v from 'valibot';
import { hiddenPictures, hiddenSeats, preference } from '../../ui';
import type { Visit } from '../visit/visit';
import { publicRoomAt } from '../feature';
import { mayStoreOthers } from './privacy';

const MutesSchema = v.object({ code: v.string(), seats: v.array(v.number()) });
export const mutes = preference('mutes', { code: '', seats: [] as number[] }, (value) =>
  v.is(MutesSchema, value),
);

/** Whoever was muted in this room stays so after a reload. A public room's code passes to strangers. */
export function keepMutesFor({ state }: Visit, until: AbortSignal): void {
  const { code } = state.peek();
  const isPrivate = code !== '' && !publicRoomAt(code);
  hiddenPictures.value = [];
  hiddenSeats.value = isPrivate && mutes.value.code === code ? mutes.value.seats : [];
  if (!isPrivate) return;
  const stop = hiddenSeats.subscribe((seats) => {
    if (!mayStoreOthers(state.peek())) return;
    if (seats.length > 0 || mutes.peek().code === code) mutes.value = { code, seats: [...seats] };
  });
  until.addEventListener('abort', stop);
}
