import type { RoomFeature } from '../../../room';
import { FileInbox } from './inbox';
import { FileSender, hasFiles } from './sender';

/** Brings the photos and recordings of a room's list to its devices. See docs/word-lists.md. */
export const feature: RoomFeature = {
  needsTrust: hasFiles,
  host: (context) => new FileSender(context),
  guest: (host) => new FileInbox(host),
};
