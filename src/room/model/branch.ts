// A branch is one history of a room. docs/rooms.md says when a new one begins.
import { change, isPresent, type DeviceId, type Fork, type Room, type RoomDraft } from './room';

/** Someone who sleeps through more than this many is warned of a loss that may not have happened. */
const FORKS_REMEMBERED = 16;

/** Branches have the same root unless a press of "Carry on here" lies between them. */
export const rootOf = (branch: string): string => branch.split('.')[0]!;

function markAway(draft: RoomDraft, present: readonly DeviceId[]): void {
  for (const member of draft.members) {
    const isMissing = member.device && !present.includes(member.device.id);
    if (isMissing && isPresent(member)) member.presence = 'away';
  }
}

/** A person has chosen to go on without the devices that are not `present`. */
export function carryOn(room: Room, name: string, present: readonly DeviceId[]): Room {
  return change(room, (draft) => {
    draft.branch = name;
    draft.forks = [];
    markAway(draft, present);
  });
}

/** The host goes on without them by itself, with all that the room had in the term `from`. */
export function goOn(room: Room, name: string, present: readonly DeviceId[], from: Fork): Room {
  const { branch, epoch, serial } = from;
  return change(room, (draft) => {
    draft.branch = `${rootOf(branch)}.${name}`;
    draft.forks = [...(draft.forks ?? []), { branch, epoch, serial }].slice(-FORKS_REMEMBERED);
    markAway(draft, present);
  });
}
