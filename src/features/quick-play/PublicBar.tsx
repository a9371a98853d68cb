import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import { Button } from '../../ui';
import { loadPlatform } from '../../shell/platform';
import { show } from '../../shell/session/enter';
import type { RoomContext, RoomProps } from '../../shell/visit/context';
import { deviceSettings } from '../../shell/modes/usual-settings';
import { roomProfile } from '../../shell/profile/profile';
import { findPublicRoom } from './search';
import { readPublicCode } from './codes';
import { t } from './messages';
import './quick-play.css';

const LOOK_BACK_MS = 10_000;

/** Newcomers stop at the first open room, so whoever waits alone further on keeps looking back. */
function useMoveForward({ code, members }: RoomContext): void {
  const alone = members.length === 1;
  useEffect(() => {
    const { mode, number } = readPublicCode(code)!;
    const upTo = number - 1;
    if (!alone || upTo < 1) return;
    const signal = { aborted: false };
    let timer = setTimeout(lookBack, LOOK_BACK_MS);
    async function lookBack(): Promise<void> {
      const search = {
        profile: roomProfile(),
        carriedSettings: deviceSettings(),
        mode,
        upTo,
        signal,
      };
      const found = await findPublicRoom(await loadPlatform('join', true), search);
      if (typeof found !== 'string') show(found, 'join');
      else if (!signal.aborted) timer = setTimeout(lookBack, LOOK_BACK_MS);
    }
    return () => {
      signal.aborted = true;
      clearTimeout(timer);
    };
  }, [alone, code]);
}

/** Takes the place of Start in a public room, which starts by itself. */
export function PublicBar({ context }: RoomProps): VNode {
  const { room, me } = context;
  useMoveForward(context);
  if (room.countdown !== null) {
    return (
      <p class="start-countdown" role="timer">
        {t.startsIn({ seconds: room.countdown })}
      </p>
    );
  }
  const card = findMode(room.mode)?.card;
  const present = room.seated.filter((id) => context.player(id).presence !== 'away').length;
  const wanted = (card?.publicStart ?? card?.seats ?? { min: 0 }).min;
  const missing = room.hasBallot ? 1 : Math.max(1, wanted - present);
  const addBots = (): void => {
    for (let bot = 0; bot < missing; bot++) void context.ask({ type: 'add-bot', level: 'normal' });
  };
  return (
    <>
      <p class="start-note">{t.waiting({ count: missing })}</p>
      {room.owner === me && (
        <Button variant="primary" icon="bot" onClick={addBots}>
          {t.withBots}
        </Button>
      )}
    </>
  );
}
