import * as v from 'valibot';
import { hiddenPictures, hiddenSeats, preference } from '../../ui';

const MutesSchema = v.object({ code: v.string(), seats: v.array(v.number()) });
const mutes = preference('mutes', { code: '', seats: [] as number[] }, (value) =>
  v.is(MutesSchema, value),
);

/** Whoever was muted in this room stays so after a reload. A public room's code passes to strangers. */
export function keepMutesFor(code: string, until: AbortSignal): void {
  const isPrivate = code !== '' && !code.startsWith('quick-');
  hiddenPictures.value = [];
  hiddenSeats.value = isPrivate && mutes.value.code === code ? mutes.value.seats : [];
  if (!isPrivate) return;
  const stop = hiddenSeats.subscribe((seats) => {
    if (seats.length > 0 || mutes.peek().code === code) mutes.value = { code, seats: [...seats] };
  });
  until.addEventListener('abort', stop);
}
