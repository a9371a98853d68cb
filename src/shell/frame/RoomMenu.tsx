import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../room';
import { Button, Modal, Toggle } from '../../ui';
import { Invite } from '../lobby/Invite';
import { Members } from '../lobby/Members';
import { RoomOptions } from '../lobby/RoomOptions';
import { You } from '../lobby/You';
import { Confirm, type ConfirmProps } from '../page/Confirm';
import { LanguageButton } from '../page/LanguageButton';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { TypefaceToggle } from '../match/TypefaceToggle';
import { t } from '../match/messages';
import { t as lobbyText } from '../lobby/messages';

type Question = Omit<ConfirmProps, 'onClose'>;

/** What a room offers besides its game. A big screen's lobby has settings of its own. */
export function RoomMenu({ context }: RoomProps): VNode | null {
  const [open, setOpen] = useState<'menu' | Question | null>(null);
  const close = (): void => setOpen(null);
  const { match } = context;
  useEffect(close, [match?.id]);
  if (!match && context.tv) return null;
  return (
    <>
      <Button variant="ghost" icon="menu" label={t.menu} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Modal title={t.menu} onClose={close}>
          {match && context.runsGames && (
            <MatchButtons context={context} match={match} ask={setOpen} />
          )}
          {match && context.isOwner && <Slot name="ownerButtons" context={context} />}
          {!match && <BetweenMatches context={context} />}
          <TypefaceToggle />
          <LanguageButton inMenu />
          {match && <Members context={context} />}
          {match && !context.room.isPublic && <Invite context={context} />}
          {context.moderates && <RoomOptions context={context} />}
          {context.runsGames && !context.moderates && <p class="small">{lobbyText.untrusted}</p>}
        </Modal>
      )}
      {open && open !== 'menu' && <Confirm {...open} onClose={close} />}
    </>
  );
}

const BetweenMatches = ({ context }: RoomProps): VNode => (
  <>
    <You context={context} />
    <Toggle
      label={lobbyText.watch}
      checked={context.members.find(({ id }) => id === context.me)?.kind === 'watcher'}
      onValue={(watching) => context.ask({ type: 'watch', watching })}
    />
  </>
);

interface MatchButtonsProps extends RoomProps {
  match: MatchView;
  /** Swaps the menu for a question, or with null closes it. */
  ask(question: Question | null): void;
}

function MatchButtons({ context, match, ask }: MatchButtonsProps): VNode {
  const paused = context.room.pause === 'owner';
  const loaded = modeIfLoaded(match.mode);
  const canFinish = !!loaded?.mode.finish && !match.ending;
  const mustFinish = canFinish && loaded.ui.needsLastScreen?.(match.view);
  const togglePause = (): void => {
    ask(null);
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
    <div class="button-row">
      <Button variant="action" icon={paused ? 'play' : 'pause'} onClick={togglePause}>
        {paused ? t.resume : t.pause}
      </Button>
      {canFinish && (
        <Button icon="check" onClick={() => ask(finish)}>
          {t.finish}
        </Button>
      )}
      <Slot name="stopButtons" context={context} confirm={ask} />
      {!mustFinish && (
        <Button variant="danger" icon="stop" onClick={() => ask(end)}>
          {t.endMatch}
        </Button>
      )}
    </div>
  );
}
