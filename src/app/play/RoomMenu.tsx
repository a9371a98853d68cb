import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Modal } from '../../ui';
import { Desk } from '../classes/parts';
import { Invite } from '../lobby/Invite';
import { Members } from '../lobby/Members';
import { RoomOptions } from '../lobby/RoomOptions';
import { Confirm } from './Confirm';
import { modeIfLoaded } from './modes';
import type { SeatProps } from './seat';
import { strings } from './strings';

/** What the lobby offers, for the time of a match. */
export function RoomMenu({ seat }: SeatProps): VNode | null {
  const t = strings();
  const [open, setOpen] = useState<'menu' | 'finish' | 'end' | 'skip' | null>(null);
  const close = (): void => setOpen(null);
  useEffect(close, [seat.match?.id]);
  if (!seat.match) return null;
  const paused = seat.room.pause === 'owner';
  const canFinish = !!modeIfLoaded(seat.match.mode)?.mode.finish && !seat.match.ending;
  const togglePause = (): void => {
    close();
    void seat.ask({ type: 'pause', paused: !paused });
  };
  return (
    <>
      <Button variant="ghost" icon="menu" label={t.menu} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Modal title={t.menu} onClose={close}>
          {seat.runsGames && (
            <div class="button-row">
              <Button variant="action" icon={paused ? 'play' : 'pause'} onClick={togglePause}>
                {paused ? t.resume : t.pause}
              </Button>
              {seat.room.party && (
                <Button icon="skip" onClick={() => setOpen('skip')}>
                  {t.skipGame}
                </Button>
              )}
              <Button
                key={canFinish}
                variant="danger"
                icon="stop"
                onClick={() => setOpen(canFinish ? 'finish' : 'end')}
              >
                {canFinish ? t.finish : t.endMatch}
              </Button>
            </div>
          )}
          {seat.room.class && seat.isOwner && <Desk seat={seat} />}
          <Members seat={seat} />
          {!seat.room.isPublic && <Invite seat={seat} />}
          {seat.isOwner && <RoomOptions seat={seat} />}
        </Modal>
      )}
      {open === 'skip' && (
        <Confirm
          question={t.skipGameQuestion}
          warning={t.skipGameWarning}
          action={t.skipGame}
          onConfirm={() => seat.ask({ type: 'skip-game' })}
          onClose={close}
        />
      )}
      {open === 'finish' && (
        <Confirm
          question={t.finishQuestion}
          warning={t.finishWarning}
          action={t.finish}
          onConfirm={() => seat.ask({ type: 'finish' })}
          onClose={close}
        />
      )}
      {open === 'end' && (
        <Confirm
          question={t.endQuestion}
          warning={t.endWarning}
          action={t.endMatch}
          onConfirm={() => seat.ask({ type: 'end-match' })}
          onClose={close}
        />
      )}
    </>
  );
}
