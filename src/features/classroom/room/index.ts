import type { RoomFeature } from '../../../room';
import { OPENER_ONLY } from '../../../room/model/policy';
import { fields } from './class';
import { Deliveries } from './deliveries';
import { Inbox } from './inbox';
import { isEnrolled, rivalFor, unenrol } from './pupils';

export const feature: RoomFeature = {
  fields,
  policy: (room) => room.class && OPENER_ONLY,

  created(draft) {
    if (draft.class) Object.assign(draft.options, { avatars: false, remote: false });
  },

  // Someone else may have taken their name while they were gone.
  admitted(draft, member) {
    if (member.pupil !== null && rivalFor(draft, member.pupil, member)) unenrol(member);
  },

  seatLeft(draft, member) {
    if (draft.class) unenrol(member);
  },

  maySit: (room, member) => !room.class || !!member.bot || isEnrolled(member),
  // A roster is the teacher's business.
  trustsName: ({ pupil }) => pupil !== null,
  host: (context) => new Deliveries(context),
  guest: () => new Inbox(),
};
