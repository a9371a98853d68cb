// What differs between kinds of room.
import * as v from 'valibot';

/** The device that opened the room. */
export const OPENER = 0;

const Who = v.picklist(['anyone', 'opener']);

export const PolicySchema = v.object({
  /** Who may host, and so has a vote and may hold a copy. Without others, the room waits for its opener. */
  hosts: Who,
  /** Who may press "Carry on here". */
  carriesOn: Who,
  /** Who may own the room, or stand in for its owner. */
  owns: Who,
  /** Whose device may store anything about the other people. */
  stores: Who,
});
export type Policy = v.InferOutput<typeof PolicySchema>;

export const AMONG_FRIENDS: Policy = {
  hosts: 'anyone',
  carriesOn: 'anyone',
  owns: 'anyone',
  stores: 'anyone',
};
export const OPENER_ONLY: Policy = {
  hosts: 'opener',
  carriesOn: 'opener',
  owns: 'opener',
  stores: 'opener',
};

export const isOpenersAlone = (room: { policy: Policy }, right: keyof Policy): boolean =>
  room.policy[right] === 'opener';

export const hasRight = (room: { policy: Policy }, right: keyof Policy, device: number): boolean =>
  device === OPENER || !isOpenersAlone(room, right);
