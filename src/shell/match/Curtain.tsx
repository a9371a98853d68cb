import type { ComponentChildren, VNode } from 'preact';
import { Button, Icon, nameOf } from '../../ui';
import { RoomCode } from '../joining/RoomCode';
import { interruptionOf, Remedies } from './Interruption';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { fillsOf, Slot } from '../feature';
import { t } from './messages';

/** Covers the paused game, so that nobody gains time to study it. `children` show if a player paused it. */
export function Curtain({
  context,
  children,
}: RoomProps & { children?: ComponentChildren }): VNode {
  const { room, code } = context;
  const interruption = interruptionOf(context);
  // In a real-time game, people must find their figure again before it goes on.
  if (interruption?.name === 'resuming' && modeIfLoaded(context.match!.mode)?.mode.realTime) {
    return (
      <div class="curtain curtain-clear" role="status" data-banner="resuming">
        <div class="card">
          <h2>{interruption.title}</h2>
          <p key={room.countdown} class="countdown-number" role="timer">
            {room.countdown || '…'}
          </p>
        </div>
      </div>
    );
  }
  if (interruption) {
    return (
      <div class="curtain" role="status" data-banner={interruption.name}>
        <Icon name={interruption.icon} />
        <h2>{interruption.title}</h2>
        <p>{interruption.text}</p>
        {interruption.name === 'gathering' && context.tv && !context.hidesCode && (
          <RoomCode code={code} />
        )}
        <Remedies session={context.session} state={context} />
      </div>
    );
  }
  if (room.pause === 'intro') {
    return (
      <div class="curtain curtain-bare">
        <Slot name="intro" context={context} />
      </div>
    );
  }
  const aside = fillsOf('pause', { context });
  return (
    <div class="curtain curtain-pause">
      <div class="curtain-message" role="status">
        {aside.length === 0 && <Icon name="pause" />}
        <h2>{t.paused}</h2>
        {room.pausedBy !== context.me && (
          <p>{t.pausedBy({ name: nameOf(context.player(room.pausedBy!)) })}</p>
        )}
        {context.runsGames && (
          <Button
            variant="primary"
            size="lg"
            icon="play"
            onClick={() => context.ask({ type: 'pause', paused: false })}
          >
            {t.resume}
          </Button>
        )}
        {children}
        {code && !room.isPublic && !context.hidesCode && <RoomCode code={code} />}
      </div>
      {aside}
    </div>
  );
}
