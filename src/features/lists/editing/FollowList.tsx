import { useEffect } from 'preact/hooks';
import { storageNews } from '../../../storage/database/news';
import { lists, loadLists } from '../../../storage/lists';
import type { RoomProps } from '../../../shell/visit/context';
import { tabValue } from '../../../ui/base/tab-value';

/** When a room last had the chance to get its list from this tab. */
const checkedAt = tabValue('list-checked-at', performance.timeOrigin);

/** Between games, gives the room its list again if that has been changed since. */
export function FollowList({ context }: RoomProps): null {
  useEffect(() => {
    void loadLists(lists.atHand).then((all) => {
      // The room tells only the name, which two lists may share.
      const [list, namesake] = all.filter(({ name }) => name === context.room.attachedLabel);
      const isChanged = list && !namesake && list.savedAt > checkedAt.value;
      checkedAt.value = Date.now();
      if (isChanged)
        void context.session.command({
          type: 'attach',
          attachment: { label: list.name, data: list },
        });
    });
  }, [storageNews.value]);
  return null;
}
