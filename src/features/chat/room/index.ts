import type { RoomFeature } from '../../../room';
import { isOpenersAlone } from '../../../room/model/policy';
import { ChatHost } from './host';
import { fields } from './lines';

export const feature: RoomFeature = {
  fields,
  // It begins switched on among friends only. A game alone has no code, and nobody to talk to.
  created(draft) {
    draft.options.chat = !draft.isPublic && !isOpenersAlone(draft, 'owns') && draft.code !== '';
  },
  namedSeats: ({ chat }) => Object.values(chat).map(({ seat }) => seat),
  host: (context) => new ChatHost(context),
};
