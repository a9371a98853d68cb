import type { RoomFeature } from '../../../room';
import { fillSeats } from '../../../room/model/games';
import { commands, fields } from './ballot';
import { PublicRoom } from './public-room';

export const feature: RoomFeature = {
  fields,
  modesNeeded: ({ members }) => members.flatMap(({ vote }) => vote ?? []),

  // A vote may choose a game for more players than there are, so bots make up the number.
  matchBegan(draft, mode, features) {
    if (draft.hasBallot) fillSeats(draft, mode.seats.min, features);
    for (const member of draft.members) member.vote = null;
  },

  host: (context) =>
    context.checkpoint.room.isPublic
      ? new PublicRoom(context)
      : { commands, notes: () => ({ idleWarned: [] }) },
};
