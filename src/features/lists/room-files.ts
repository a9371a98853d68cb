import { offerFiles } from '../../kit/media/ui/files';
import type { Session } from '../../room';
import { readFile } from '../../storage/files';

/** Lets screens show the room's files, and the room have this device's, for as long as it lasts. */
export function showRoomFiles(session: Session): void {
  const { files, status } = session.state;
  if (!files || status.is === 'out') return;
  files.supplyFrom(readFile);
  const withdraw = offerFiles((id) => files.find(id));
  const stop = session.subscribe((state) => {
    if (state.status.is !== 'out' && state.files === files) return;
    withdraw();
    stop();
  });
}
