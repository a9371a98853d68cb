import * as v from 'valibot';
import { SeatIdSchema, type SeatId } from '../../../engine';
import { command, type Call, type InputsOf } from '../../../room/host/command';
import { text } from '../../../room/model/limits';
import { giveSeat, memberInRoom } from '../../../room/model/members';
import { change, type RoomDraft } from '../../../room/model/room';
import { enrol, isEnrolled, rivalFor, unenrol } from './pupils';

declare module '../../../room/host/feature' {
  interface Commands extends InputsOf<typeof classCommands> {}
}

/** Makes the member that pupil, or with null a guest. Only the teacher `mayReplace` a name. */
function assign(
  draft: RoomDraft,
  { seat, pupil: id, mayReplace }: { seat: SeatId; pupil: string | null; mayReplace: boolean },
  { driver, features }: Call,
): string | undefined {
  const member = memberInRoom(draft, seat);
  if (!draft.class) return 'no-class';
  if (!member || member.bot || member.kind === 'screen') return 'no-such-seat';
  if (id === null) return void enrol(member, 'guest');
  const pupil = draft.class.roster.find((other) => other.id === id);
  if (!pupil) return 'no-such-seat';
  if (member.pupil === id) return;
  const rival = rivalFor(draft, id, member);
  if (!mayReplace && isEnrolled(member)) return 'name-fixed';
  if (!mayReplace && rival) return 'name-taken';
  // A pupil who comes on another phone goes on in their seat, where that can be done.
  if (rival && !giveSeat(draft, driver.modeOf(draft), rival, member, features)) return;
  if (rival) unenrol(rival);
  enrol(member, pupil);
}

export const classCommands = {
  /** Says which pupil of the class the sender is. */
  'pick-name': command({
    schema: v.object({ pupil: text(64) }),
    who: 'member',
    when: 'any',
    edit: (draft, { pupil }, call) =>
      assign(draft, { seat: call.sender.id, pupil, mayReplace: false }, call),
  }),

  /** Makes a member that pupil, whoever had the name, or with null admits them as a guest. */
  assign: command({
    schema: v.object({ seat: SeatIdSchema, pupil: v.nullable(text(64)) }),
    who: 'owner',
    when: 'any',
    edit: (draft, input, call) => assign(draft, { ...input, mayReplace: true }, call),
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
