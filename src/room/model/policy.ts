// What differs between kinds of room.
import type { DeviceId, Room } from './room';

/** The device that opened the room. In every kind of room, reports go to it alone. */
export const OPENER: DeviceId = 0;

type Who = 'anyone' | 'opener';

export interface Policy {
  /** Who may host, and so has a vote and may hold a copy. Without others, the room waits for its opener. */
  hosts: Who;
  /** Who may press "Carry on here". */
  carriesOn: Who;
  /** Who may own the room, or stand in for its owner. */
  owns: Who;
  /** Whose device may store anything about the other people. */
  stores: Who;
}

export const AMONG_FRIENDS: Policy = {
  hosts: 'anyone',
  carriesOn: 'anyone',
  owns: 'anyone',
  stores: 'anyone',
};
export const IN_CLASS: Policy = {
  hosts: 'opener',
  carriesOn: 'opener',
  owns: 'opener',
  stores: 'opener',
};

export const policyOf = (room: Pick<Room, 'class'>): Policy =>
  room.class ? IN_CLASS : AMONG_FRIENDS;

export const isOpenersAlone = (room: Pick<Room, 'class'>, right: keyof Policy): boolean =>
  policyOf(room)[right] === 'opener';

export const hasRight = (
  room: Pick<Room, 'class'>,
  right: keyof Policy,
  device: DeviceId,
): boolean => device === OPENER || !isOpenersAlone(room, right);
