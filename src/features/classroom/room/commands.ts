import * as v from 'valibot';
import { SeatIdSchema, type SeatId } from '../../../engine';
import { command, type Call, type InputsOf } from '../../../room/host/command';
import { text } from '../../../room/model/limits';
import { dismiss, giveSeat, memberInRoom } from '../../../room/model/members';
import { change, type Member, type MemberDraft, type RoomDraft } from '../../../room/model/room';
import { admitAsGuest, enrol, isShared, onRoster, pupilsAt, rivalFor, unenrol } from './pupils';

declare module '../../../room/host/feature' {
  interface Commands extends InputsOf<typeof classCommands> {}
}

const PupilIdSchema = text(64);
/** The further pupils at the same device. */
const SharersSchema = v.optional(v.array(PupilIdSchema));

function personAt(draft: RoomDraft, seat: SeatId): MemberDraft | undefined {
  const member = memberInRoom(draft, seat);
  return member?.bot || member?.kind === 'screen' ? undefined : member;
}

/** Pupils take only names that are free, and drop none. Between games, more of them may join in. */
function refusalToPick(draft: RoomDraft, member: Member, ids: string[]): string | undefined {
  const own = pupilsAt(member);
  if (member.isAdmitted || own.some((id) => !ids.includes(id))) return 'name-fixed';
  if (ids.some((id) => rivalFor(draft, id, member))) return 'name-taken';
  if (draft.match && own.length > 0 && ids.some((id) => !own.includes(id))) return 'share-in-game';
}

/** Notes how far the game had come when these pupils left a device that they shared in it. */
function noteLeaving(draft: RoomDraft, member: MemberDraft, ids: string[], call: Call): void {
  const { match } = call.driver;
  if (!match?.mode.report || ids.length === 0) return;
  const before = member.formerSharers.filter((one) => one.match === draft.match!.id);
  if (!isShared(member) && before.length === 0) return;
  const moment = { match: draft.match!.id, until: (match.report() as unknown[]).length };
  member.formerSharers = [
    ...before.filter(({ pupil }) => !ids.includes(pupil)),
    ...ids.map((pupil) => ({ pupil, ...moment })),
  ];
}

/** Makes the member these pupils, and takes their names off any other device. */
function assign(
  draft: RoomDraft,
  member: MemberDraft,
  ids: string[],
  call: Call,
): string | undefined {
  const { driver, features } = call;
  const pupils = onRoster(draft.class!, [...new Set(ids)]);
  if (pupils.length < new Set(ids).size) return 'no-such-seat';
  for (const { id } of pupils) {
    const rival = rivalFor(draft, id, member);
    if (!rival) continue;
    // A pupil who comes on another device goes on in their seat, in a game with all who share it.
    const takesSeat = pupils.length === 1 && (!!draft.match || !isShared(rival));
    if (takesSeat && !giveSeat(draft, driver.modeOf(draft), rival, member, features)) return;
    // One whose phone has gone joins a neighbour, and keeps the answers that they gave on it.
    if (pupils.length > 1 && draft.match && rival.presence === 'away' && !isShared(rival))
      dismiss(draft, rival.id, null, features);
    else {
      noteLeaving(draft, rival, [id], call);
      unenrol(draft.class!, rival, [id]);
    }
  }
  const own = pupilsAt(member);
  const leaving = own.filter((id) => !ids.includes(id));
  // A name that another replaces was picked by mistake.
  if (ids.every((id) => own.includes(id))) noteLeaving(draft, member, leaving, call);
  enrol(member, pupils);
}

export const classCommands = {
  /** Says which pupils of the class are at the sender's device. */
  'pick-name': command({
    schema: v.object({ pupil: PupilIdSchema, sharers: SharersSchema }),
    who: 'member',
    when: 'any',
    edit(draft, { pupil, sharers = [] }, call) {
      const [member, ids] = [personAt(draft, call.sender.id), [pupil, ...sharers]];
      if (!draft.class) return 'no-class';
      if (!member) return 'no-such-seat';
      return refusalToPick(draft, member, ids) ?? assign(draft, member, ids, call);
    },
  }),

  /** Makes a member those pupils, whoever had the names, or with null admits them as a guest. */
  assign: command({
    schema: v.object({
      seat: SeatIdSchema,
      pupil: v.nullable(PupilIdSchema),
      sharers: SharersSchema,
    }),
    who: 'owner',
    when: 'any',
    edit(draft, { seat, pupil, sharers = [] }, call) {
      const member = personAt(draft, seat);
      if (!draft.class) return 'no-class';
      if (!member) return 'no-such-seat';
      if (pupil === null) return void admitAsGuest(member);
      return assign(draft, member, [pupil, ...sharers], call);
    },
  }),

  /** Ends the lesson, and the room with it, for everyone. */
  close: command({
    schema: v.object({}),
    who: 'owner',
    when: 'any',
    run(_, { room, driver }) {
      if (!room.class) return 'no-class';
      return change(room.match ? driver.finish(room) : room, (draft) => (draft.isClosed = true));
    },
  }),
};
