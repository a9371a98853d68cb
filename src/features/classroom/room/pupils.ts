// Who is which pupil, in a room that a teacher has opened for a class.
import { plainName } from '../../../room/model/members';
import { MAX_NAME_LENGTH } from '../../../room/model/names';
import type { Member, MemberDraft, RoomDraft } from '../../../room/model/room';
import type { RoomClass } from './class';

type Pupil = RoomClass['roster'][number];

export const isEnrolled = ({ pupil, isAdmitted }: Pick<Member, 'pupil' | 'isAdmitted'>): boolean =>
  pupil !== null || isAdmitted;

/** The ids of all the pupils at a member's device. */
export const pupilsAt = ({ pupil, sharers }: Pick<Member, 'pupil' | 'sharers'>): string[] =>
  pupil === null ? [] : [pupil, ...sharers];

export const isShared = ({ sharers }: Pick<Member, 'sharers'>): boolean => sharers.length > 0;

/** Leaves out an id that the roster lacks. */
export const onRoster = ({ roster }: RoomClass, ids: readonly string[]): Pupil[] =>
  ids.flatMap((id) => roster.find((pupil) => pupil.id === id) ?? []);

/** Someone who has left keeps their pupil for the report's sake, but the name is free again. */
export const rivalFor = (draft: RoomDraft, pupil: string, of: Member): MemberDraft | undefined =>
  draft.members.find(
    (other) => other !== of && other.presence !== 'left' && pupilsAt(other).includes(pupil),
  );

/** "Ada & Bo", or "Ada & Bo +3" where more would not fit a player's name. */
function nameFor(pupils: readonly Pupil[], shown = pupils.length): string {
  const names = pupils.slice(0, shown).map(({ name }) => name);
  const name = names.join(' & ') + (shown < pupils.length ? ` +${pupils.length - shown}` : '');
  return shown === 1 || name.length <= MAX_NAME_LENGTH ? name : nameFor(pupils, shown - 1);
}

/** Makes the member these pupils. With none, they have to pick a name again. */
export function enrol(member: MemberDraft, pupils: readonly Pupil[]): void {
  const [pupil = null, ...sharers] = pupils.map(({ id }) => id);
  const name = pupil === null ? plainName(member) : nameFor(pupils);
  Object.assign(member, { pupil, sharers, name, isAdmitted: false, isNameFixed: pupil !== null });
}

export function admitAsGuest(member: MemberDraft): void {
  if (member.pupil !== null) enrol(member, []);
  Object.assign(member, { isAdmitted: true, isNameFixed: true });
}

/** Takes these names off a device. Any others who share it stay. */
export function unenrol(of: RoomClass, member: MemberDraft, ids: readonly string[]): void {
  const staying = pupilsAt(member).filter((id) => !ids.includes(id));
  enrol(member, onRoster(of, staying));
}
