import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Modal } from '../../ui';
import { Invite } from '../lobby/Invite';
import { Members } from '../lobby/Members';
import { RoomOptions } from '../lobby/RoomOptions';
import { Confirm, type ConfirmProps } from '../page/Confirm';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { TypefaceToggle } from '../match/TypefaceToggle';
import { t } from '../match/messages';

type Question = Omit<ConfirmProps, 'onClose'>;

/** What the lobby offers, for the time of a match. */
export function RoomMenu({ context }: RoomProps): VNode | null {
  const [open, setOpen] = useState<'menu' | Question | null>(null);
  const close = (): void => setOpen(null);
  useEffect(close, [context.match?.id]);
  if (!context.match) return null;
  const paused = context.room.pause === 'owner';
  const loaded = modeIfLoaded(context.match.mode);
  const canFinish = !!loaded?.mode.finish && !context.match.ending;
  const mustFinish = canFinish && loaded.ui.needsLastScreen?.(context.match.view);
  const togglePause = (): void => {
    close();
    void context.ask({ type: 'pause', paused: !paused });
  };
  const finish: Question = {
    action: t.finish,
    question: t.finishQuestion,
    warning: t.finishWarning,
    onConfirm: () => context.ask({ type: 'finish' }),
  };
  const end: Question = {
    action: t.endMatch,
    question: t.endQuestion,
    warning: t.endWarning,
    onConfirm: () => context.ask({ type: 'end-match' }),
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
                <Button icon="check" onClick={() => setOpen(finish)}>
                  {t.finish}
                </Button>
              )}
              <Slot name="stopButtons" context={context} confirm={setOpen} />
              {!mustFinish && (
                <Button variant="danger" icon="stop" onClick={() => setOpen(end)}>
                  {t.endMatch}
                </Button>
              )}
            </div>
          )}
          {context.isOwner && <Slot name="ownerButtons" context={context} />}
          <TypefaceToggle />
          <Members context={context} />
          {!context.room.isPublic && <Invite context={context} />}
          {context.isOwner && <RoomOptions context={context} />}
        </Modal>
      )}
      {open && open !== 'menu' && <Confirm {...open} onClose={close} />}
    </>
  );
}
