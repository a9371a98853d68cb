import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../../shell/address/route';
import { t as matchText } from '../../shell/match/messages';
import { useLoop } from '../../shell/match/Music';
import { markPlayed } from '../../shell/modes/HowTo';
import { isReadingHelp } from '../../shell/session/auto-pause';
import { Avatar, Button, hush, Modal, nameOf, useBack } from '../../ui';
import { Curtain } from './Curtain';
import { Menu } from './Menu';
import { NightTable } from './NightTable';
import type { Sitting } from './sitting';
import { Stage } from './Stage';
import { TogetherFrame } from './TogetherFrame';
import { tonight } from './tonight';
import { usePhone } from './usePhone';
import { t } from './messages';

interface PlayProps {
  sitting: Sitting;
  onAgain(): void;
  onClose(): void;
  /** Another tab has changed the saved game. */
  onStale(): void;
}

/** A match from its first curtain to its results. */
export function Play({ sitting, onAgain, onClose, onStale }: PlayProps): VNode {
  const { phone, player, loaded } = sitting;
  const { round, holder, voter, isCovered, isEnded, handovers } = phone;
  const [dialog, setDialog] = useState<'menu' | 'night' | null>(null);
  const [isLookingTogether, setLookingTogether] = useState(false);
  const isHelping = isReadingHelp.value;
  const isStopped = isCovered || isHelping;
  const change = usePhone(sitting, isStopped, onStale);
  const cover = (): void => change(() => phone.cover());
  const goOn = (): void => change(() => phone.goOn());
  useBack(isLookingTogether && (() => setLookingTogether(false)));
  useLoop(isEnded ? 'lobby' : loaded.card.group);
  useEffect(() => markPlayed(loaded.card.id), []);
  // Somebody who needs the rules will show them round, and a look would go on behind them.
  useLayoutEffect(() => void (isHelping && round && !isCovered && cover()), [isHelping]);
  // Where it is a secret who has a move, the sound of one would tell.
  const isHushed =
    !isCovered && !!round && !round.isAloud && round.asked.length < round.order.length;
  useLayoutEffect(() => (isHushed ? hush() : undefined), [isHushed]);

  function pause(): void {
    cover();
    setLookingTogether(false);
    setDialog('menu');
  }

  const shown = isLookingTogether ? phone.shownBetweenTurns() : phone.shown();
  const buttons = isEnded ? (
    <Button
      key="night"
      variant="ghost"
      icon="trophy"
      label={t.tonight}
      onClick={() => setDialog('night')}
    />
  ) : (
    <>
      {!round && !isCovered && (
        <Button key="skip" variant="ghost" icon="skip" label={matchText.skip} onClick={goOn} />
      )}
      <Button key="pause" variant="ghost" icon="pause" label={matchText.pause} onClick={pause} />
    </>
  );
  return (
    <TogetherFrame
      mode={loaded.card.id}
      phase={phone.phase}
      players={phone.match.seats.length}
      isPaused={isStopped}
      detail={
        holder !== null &&
        voter === null &&
        !isCovered && <b class="together-holder">{nameOf(player(holder))}</b>
      }
      buttons={buttons}
    >
      <div class="match together">
        {shown ? (
          <Stage key={`stage ${handovers}`} sitting={sitting} shown={shown} change={change} />
        ) : (
          <Curtain
            key={`curtain ${handovers}`}
            sitting={sitting}
            onOpen={() => change(() => phone.open())}
            onLookTogether={() => setLookingTogether(true)}
          />
        )}
      </div>
      {isLookingTogether && (
        <div class="together-bar">
          <Button variant="primary" icon="next" onClick={() => setLookingTogether(false)}>
            {t.backToTurns}
          </Button>
        </div>
      )}
      {!isCovered && voter !== null && (
        <div class="together-bar together-voter" role="status">
          <Avatar key={voter} player={player(voter)} size="2.5rem" />
          <p>
            <b>{t.yourVote({ name: nameOf(player(voter)) })}</b>
            <span class="small">{t.voteAloud}</span>
          </p>
        </div>
      )}
      {!isCovered && phone.isReading && (
        <div class="together-bar">
          <Button variant="primary" icon="check" onClick={goOn}>
            {t.passOn}
          </Button>
        </div>
      )}
      {!isCovered && isEnded && (
        <div class="together-bar">
          <Button icon="refresh" onClick={onAgain}>
            {t.again}
          </Button>
          <Button variant="primary" icon="next" onClick={() => navigate('#/together')}>
            {t.otherGame}
          </Button>
        </div>
      )}
      {dialog === 'menu' && (
        <Menu
          sitting={sitting}
          change={change}
          onGiveUp={onClose}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'night' && tonight.value.length > 0 && (
        <Modal title={t.tonight} onClose={() => setDialog(null)}>
          <NightTable />
        </Modal>
      )}
    </TogetherFrame>
  );
}
