// Who is which pupil, in a room that a teacher has opened for a class.
import { plainName } from '../../../room/model/members';
import type { Member, MemberDraft, RoomDraft } from '../../../room/model/room';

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
