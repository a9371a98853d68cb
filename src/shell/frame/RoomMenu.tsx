import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Modal } from '../../ui';
import { Desk } from '../../features/classroom/classes/parts';
import { Invite } from '../lobby/Invite';
import { Members } from '../lobby/Members';
import { RoomOptions } from '../lobby/RoomOptions';
import { Confirm, type ConfirmProps } from '../Confirm';
import { modeIfLoaded } from '../modes';
import type { SeatProps } from '../session/seat';
import { strings } from '../match/strings';

type WayToStop = 'skip-game' | 'finish' | 'end-match';

function wordsFor(way: WayToStop): Pick<ConfirmProps, 'action' | 'question' | 'warning'> {
  const t = strings();
  return {
    'skip-game': { action: t.skipGame, question: t.skipGameQuestion, warning: t.skipGameWarning },
    finish: { action: t.finish, question: t.finishQuestion, warning: t.finishWarning },
    'end-match': { action: t.endMatch, question: t.endQuestion, warning: t.endWarning },
  }[way];
}

/** What the lobby offers, for the time of a match. */
export function RoomMenu({ seat }: SeatProps): VNode | null {
  const t = strings();
  const [open, setOpen] = useState<'menu' | WayToStop | null>(null);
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
              {canFinish && (
                <Button icon="check" onClick={() => setOpen('finish')}>
                  {t.finish}
                </Button>
              )}
              {seat.room.party && (
                <Button icon="skip" onClick={() => setOpen('skip-game')}>
                  {t.skipGame}
                </Button>
              )}
              <Button variant="danger" icon="stop" onClick={() => setOpen('end-match')}>
                {t.endMatch}
              </Button>
            </div>
          )}
          {seat.room.class && seat.isOwner && <Desk seat={seat} />}
          <Members seat={seat} />
          {!seat.room.isPublic && <Invite seat={seat} />}
          {seat.isOwner && <RoomOptions seat={seat} />}
        </Modal>
      )}
      {open && open !== 'menu' && (
        <Confirm {...wordsFor(open)} onConfirm={() => seat.ask({ type: open })} onClose={close} />
      )}
    </>
  );
}
