import type { RoomFeature } from '../../../room';
import { FileInbox } from './inbox';
import { FileSender } from './sender';

/** Brings the photos and recordings of a room's list to its devices. See docs/word-lists.md. */
export const feature: RoomFeature = {
  host: (context) => new FileSender(context),
  guest: (host) => new FileInbox(host),
};
