import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Modal } from '../../ui';
import { TeacherPanel } from '../../features/classroom/classes/parts';
import { Invite } from '../lobby/Invite';
import { Members } from '../lobby/Members';
import { RoomOptions } from '../lobby/RoomOptions';
import { Confirm, type ConfirmProps } from '../page/Confirm';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../session/context';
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
export function RoomMenu({ context }: RoomProps): VNode | null {
  const t = strings();
  const [open, setOpen] = useState<'menu' | WayToStop | null>(null);
  const close = (): void => setOpen(null);
  useEffect(close, [context.match?.id]);
  if (!context.match) return null;
  const paused = context.room.pause === 'owner';
  const canFinish = !!modeIfLoaded(context.match.mode)?.mode.finish && !context.match.ending;
  const togglePause = (): void => {
    close();
    void context.ask({ type: 'pause', paused: !paused });
  };
  return (
    <>
      <Button variant="ghost" icon="menu" label={t.menu} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Modal title={t.menu} onClose={close}>
          {context.runsGames && (
            <div class="button-row">
              <Button variant="action" icon={paused ? 'play' : 'pause'} onClick={togglePause}>
                {paused ? t.resume : t.pause}
              </Button>
              {canFinish && (
                <Button icon="check" onClick={() => setOpen('finish')}>
                  {t.finish}
                </Button>
              )}
              {context.room.party && (
                <Button icon="skip" onClick={() => setOpen('skip-game')}>
                  {t.skipGame}
                </Button>
              )}
              <Button variant="danger" icon="stop" onClick={() => setOpen('end-match')}>
                {t.endMatch}
              </Button>
            </div>
          )}
          {context.room.class && context.isOwner && <TeacherPanel context={context} />}
          <Members context={context} />
          {!context.room.isPublic && <Invite context={context} />}
          {context.isOwner && <RoomOptions context={context} />}
        </Modal>
      )}
      {open && open !== 'menu' && (
        <Confirm
          {...wordsFor(open)}
          onConfirm={() => context.ask({ type: open })}
          onClose={close}
        />
      )}
    </>
  );
}
