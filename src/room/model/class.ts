// Who is which pupil, in a room that a teacher has opened for a class.
import type { Member, MemberDraft, Room, RoomDraft } from './room';

/** In a class, only a pupil or an admitted guest gets a seat. */
export const mayBeSeated = (
  room: Pick<Room, 'class'>,
  member: Pick<Member, 'kind' | 'bot' | 'pupil' | 'isAdmitted'>,
): boolean => member.kind === 'player' && (!room.class || !!member.bot || isEnrolled(member));

export const isEnrolled = ({ pupil, isAdmitted }: Pick<Member, 'pupil' | 'isAdmitted'>): boolean =>
  pupil !== null || isAdmitted;

/** Someone who has left keeps their pupil for the report's sake, but the name is free again. */
export const rivalFor = (draft: RoomDraft, pupil: string, of: Member): MemberDraft | undefined =>
  draft.members.find((other) => other !== of && other.pupil === pupil && other.presence !== 'left');

export function enrol(member: MemberDraft, pupil: { id: string; name: string } | 'guest'): void {
  member.isNameFixed = true;
  member.isAdmitted = pupil === 'guest';
  if (pupil !== 'guest') Object.assign(member, { pupil: pupil.id, name: pupil.name });
  else if (member.pupil !== null) Object.assign(member, { pupil: null, name: plainName(member) });
}

export function unenrol(member: MemberDraft): void {
  const name = plainName(member);
  Object.assign(member, { pupil: null, isAdmitted: false, isNameFixed: false, name });
}

export const plainName = ({ id }: Member): string => `Player ${id + 1}`;
