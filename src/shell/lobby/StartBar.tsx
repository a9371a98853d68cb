import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, nameOf } from '../../ui';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { updateInRoom } from '../pwa/updates';
import { Slot } from '../feature';
import { mustUpdate, updateNote } from './versions';
import { t } from './messages';

export const StartBar = ({
  context,
  children,
}: RoomProps & { children?: ComponentChildren }): VNode => (
  <div class="start-bar">
    {children}
    <Slot name="start" context={context}>
      <Start context={context} />
    </Slot>
  </div>
);

function Start({ context }: RoomProps): VNode {
  const { room, members } = context;
  const [starting, setStarting] = useState(false);
  const outdated = updateNote(context, room.mode);
  if (outdated) {
    return (
      <>
        <p class="start-note" data-must-update>
          {outdated}
        </p>
        {mustUpdate(context, room.mode) && (
          <Button variant="primary" icon="refresh" onClick={() => updateInRoom(context.visit)}>
            {t.update}
          </Button>
        )}
      </>
    );
  }
  if (!context.runsGames) {
    return (
      <p class="start-note">
        {t.waitingFor({ name: nameOf(context.player(room.remote ?? room.owner)) })}
      </p>
    );
  }

  const mode = modeIfLoaded(room.mode)?.mode;
  const filled = (room.settings && mode?.seating?.fillTo?.(room.settings)) ?? 0;
  const away = members.filter(
    ({ id, presence }) => presence === 'away' && room.seated.includes(id),
  );
  const missing = (mode?.seats.min ?? 0) - Math.max(filled, room.seated.length) + away.length;
  const benched = members.filter(
    (member) => member.maySit && !member.bot && !room.seated.includes(member.id),
  ).length;
  const notes = [
    missing > 0 && (away.length > 0 ? t.needAwake : t.needMore)({ count: missing }),
    benched > 0 && t.sitOut({ count: benched }),
    filled > room.seated.length && t.botsFill,
    context.tv &&
      room.remote !== null &&
      t.remoteStarts({ name: nameOf(context.player(room.remote)) }),
    // On a small phone, the list of people begins below the screen's edge.
    !context.tv && t.seated({ count: room.seated.length }),
  ];
  async function start(): Promise<void> {
    setStarting(true);
    await context.ask({ type: 'start' });
    setStarting(false);
  }
  return (
    <>
      <p class="start-note" id="start-note">
        {notes.find(Boolean)}
      </p>
      <Button
        variant="primary"
        size="lg"
        icon="play"
        aria-describedby="start-note"
        disabled={!mode || missing > 0 || starting}
        onClick={start}
      >
        {t.start}
      </Button>
    </>
  );
}
