import type { VNode } from 'preact';
import { Card } from '../../ui';
import { NameEditor } from '../profile/NameEditor';
import type { RoomProps } from '../visit/context';
import { askFeatures } from '../feature';

/** This device's name and face, as far as the room lets it choose them. */
export function You({ context }: RoomProps): VNode | null {
  const { room } = context;
  const mine = context.members.find(({ id }) => id === context.me);
  const hasOwnName = !askFeatures((part) => part.assignsNames?.(room));
  if (!mine || !(hasOwnName || room.options.avatars)) return null;
  return (
    <Card class="you">
      <NameEditor inRoomAs={mine} mayDraw={room.options.avatars} ask={context.ask} />
    </Card>
  );
}
