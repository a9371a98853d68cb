import type { RoomFeature } from '../../../room';
import { OPENER_ONLY } from '../../../room/model/policy';
import { fields } from './class';
import { Deliveries } from './deliveries';
import { ExtraTimes } from './extra-time';
import { Inbox } from './inbox';
import { enrol, isEnrolled, pupilsAt, rivalFor, unenrol } from './pupils';

export const feature: RoomFeature = {
  fields,
  policy: (room) => room.class && OPENER_ONLY,

  created(draft) {
    if (draft.class) Object.assign(draft.options, { avatars: false, remote: false });
  },

  // Someone else may have taken their name while they were gone.
  admitted(draft, member) {
    const taken = pupilsAt(member).filter((pupil) => rivalFor(draft, pupil, member));
    if (draft.class && taken.length > 0) unenrol(draft.class, member, taken);
  },

  seatLeft(draft, member) {
    if (draft.class) enrol(member, []);
  },

  maySit: (room, member) => !room.class || !!member.bot || isEnrolled(member),
  // A roster is the teacher's business.
  trustsName: ({ pupil }) => pupil !== null,
  host: (context) => [new Deliveries(context), new ExtraTimes(context)],
  guest: () => new Inbox(),
};
