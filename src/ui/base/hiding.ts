import { signal, type Signal } from '@preact/signals';
import type { SeatId } from '../../engine';

/** What this device has chosen not to see in its room. Nobody else is told. */
export const hiddenSeats = signal<readonly SeatId[]>([]);
export const hiddenPictures = signal<readonly string[]>([]);

export const isHidden = (seat: SeatId): boolean => hiddenSeats.value.includes(seat);
export const isPictureHidden = (picture: string): boolean => hiddenPictures.value.includes(picture);

function toggle<T>(list: Signal<readonly T[]>, item: T): void {
  const others = list.value.filter((other) => other !== item);
  list.value = others.length < list.value.length ? others : [...others, item];
}

export const toggleHidden = (seat: SeatId): void => toggle(hiddenSeats, seat);
export const togglePictureHidden = (picture: string): void => toggle(hiddenPictures, picture);
