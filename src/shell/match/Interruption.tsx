// What players are told while their room recovers, and what they can do if it cannot.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomView, Session, SessionState, JoinFailure } from '../../room';
import { lacksBroker } from '../../room/platform/link';
import { Button, type IconName } from '../../ui';
import type { RoomContext } from '../visit/context';
import { askFeatures, fillsOf, type Interruption } from '../feature';
import { t } from './messages';

const waiting = (name: string, icon: IconName, title: string, text: string): Interruption => ({
  name,
  icon,
  tone: 'accent',
  title,
  text,
});

export const canPair = (room: RoomView): boolean =>
  !!askFeatures((feature) => feature.linksWithoutServer?.(room));

function whyReconnecting(failure: JoinFailure | null, room: RoomView): string {
  const words = t.interruption;
  if (room.host === null && failure !== 'offline') return words.hostLeft;
  if (
    failure === 'offline' ||
    failure === 'unreachable' ||
    failure === 'no-route' ||
    failure === 'stranger'
  )
    return words[failure];
  if (!lacksBroker(failure)) return words.hostSilent;
  return canPair(room) ? words.noService : words.serverGone;
}

/** Null while the room runs, under a title card, and in a pause that someone asked for. */
export function interruptionOf(context: RoomContext): Interruption | null {
  const words = t.interruption;
  const { status, room, listing } = context;
  const ofFeature = askFeatures((part) => part.interruption?.(context));
  if (ofFeature) return ofFeature;
  if (status.is === 'reconnecting')
    return waiting(
      'reconnecting',
      'refresh',
      words.reconnecting,
      whyReconnecting(status.failure, room),
    );
  switch (room.pause) {
    case 'looking': {
      if (listing === 'taken') return waiting('replaced', 'eye', words.looking, words.replaced);
      const cause =
        listing === 'broker-down' && !canPair(room) ? words.serverGone : words.othersSilent;
      const text = listing === 'offline' ? words.offline : cause;
      return waiting('looking', 'eye', words.looking, text);
    }
    case 'lagging':
      return waiting('lagging', 'clock', words.lagging, words.slowDevice);
    case 'unsaved':
      return {
        ...waiting('unsaved', 'warning', words.unsaved, words.hostUnsaved),
        tone: 'warning',
      };
    case 'resuming': {
      const text = room.countdown ? words.resumesIn({ seconds: room.countdown }) : words.resumes;
      return { ...waiting('resuming', 'play', words.resuming, text), tone: 'success' };
    }
    default:
      return null;
  }
}

/** "Carry on here" with what it costs, and what features offer. */
export function Remedies({
  session,
  state,
}: {
  session: Session;
  state: SessionState;
}): VNode | null {
  const { carryOn, status, room } = state;
  const [isPressed, setIsPressed] = useState(false);
  useEffect(() => setIsPressed(false), [carryOn === null]);
  const others = fillsOf('remedies', { session, state });
  const isUnsaved = status.is === 'in' && room?.pause === 'unsaved';
  const cost = isUnsaved ? 'unsaved' : room?.playing === false ? 'lobby' : null;
  if (!carryOn && others.length === 0) return null;
  const press = (): void => {
    setIsPressed(true);
    session.carryOn();
  };
  return (
    <div class="remedies">
      {carryOn && (
        <Button variant="primary" icon="play" disabled={isPressed} onClick={press}>
          {t.interruption.carryOn}
        </Button>
      )}
      {carryOn && <p class="small">{t.interruption.costs[cost ?? carryOn]}</p>}
      {others}
    </div>
  );
}
