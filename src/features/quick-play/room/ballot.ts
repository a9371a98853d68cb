// A public room whose players vote on each game.
import * as v from 'valibot';
import { SeatIdSchema } from '../../../engine';
import { command, type InputsOf } from '../../../room/host/command';
import type { ValuesOfFields } from '../../../room/model/feature';
import { chooseMode, isRoomMode } from '../../../room/model/games';
import { ModeIdSchema } from '../../../room/model/limits';
import { findMember, isPresent, type Room } from '../../../room/model/room';

export const fields = {
  room: { hasBallot: v.optional(v.boolean(), false) },
  /** The game that they would like next. */
  member: { vote: v.optional(v.nullable(ModeIdSchema), null) },
  /** Who will be removed within a minute unless they touch their device. */
  notes: { idleWarned: v.optional(v.array(SeatIdSchema), []) },
};

declare module '../../../room/model/room' {
  interface RoomFields extends ValuesOfFields<typeof fields.room> {}
  interface MemberFields extends ValuesOfFields<typeof fields.member> {}
}
declare module '../../../room/model/view' {
  interface NoteFields extends ValuesOfFields<typeof fields.notes> {}
}
declare module '../../../room/host/feature' {
  interface Commands extends InputsOf<typeof commands> {}
}

/** The game with the most votes. A tie leaves the room's game as it is, if that is part of it. */
function mostWanted(room: Room): string {
  const votes = room.members.filter(isPresent).flatMap(({ vote }) => vote ?? []);
  const countOf = (id: string): number => votes.filter((vote) => vote === id).length;
  return votes.reduce((best, id) => (countOf(id) > countOf(best) ? id : best), room.mode);
}

export const commands = {
  vote: command({
    schema: v.object({ mode: ModeIdSchema }),
    who: 'member',
    when: 'lobby',
    load: ({ mode }, { driver }) => driver.loadModes([mode]),
    edit(draft, { mode }, { sender, driver: { modes } }) {
      const isOffered = draft.hasBallot && isRoomMode(mode, modes) && modes.get(mode)!.publicStart;
      if (!isOffered) return 'unknown-mode';
      findMember(draft, sender.id)!.vote = mode;
      chooseMode(draft, mostWanted(draft), modes);
    },
  }),
};
