import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Ending, Status } from '../../room/api';
import { readCode } from '../../room/code';
import { lacksBroker } from '../../room/platform/link';
import { NotFound } from '../page/Notice';
import { replaceAddress, route } from '../address/route';
import { isOpenElsewhere, takeOver } from '../visit/tabs';
import { codeHidden } from '../session/hidden-code';
import { inRoom, visit } from '../visit/visit';
import { Door } from './Door';
import { enterRoom, type JoinChoices, type RoomKind } from '../session/enter';
import { contextOf } from '../session/context-of';
import { publicRoomAt } from '../feature';
import { useTrueFor } from './useTrueFor';
import { Room } from './Room';

/** A public room is not worth waiting for: the search finds another. */
const ROOM_HAS_MOVED_ON: Ending[] = ['no-room', 'stranger', 'running', 'full', 'closed'];
/** Longer than a reload of the host or a takeover by a guest. */
const PUBLIC_PATIENCE_MS = 15_000;

const hasLostHost = (status?: Status): boolean =>
  status?.is === 'reconnecting' && !lacksBroker(status.failure);

function failureOf(status: Status): Ending | null {
  if (status.is === 'out') return status.reason;
  return status.is === 'joining' ? status.failure : null;
}

/** `#/join/<CODE>` and `#/tv/<CODE>`. */
export function RoomPage(): VNode {
  const { page, id } = route.value;
  const code = publicRoomAt(id) ? id : readCode(id);
  return code ? <RoomAt key={page + code} kind={page as RoomKind} code={code} /> : <NotFound />;
}

function RoomAt({ kind, code }: { kind: RoomKind; code: string }): VNode {
  const [elsewhere, setElsewhere] = useState(false);
  // A room may ask for its password after the player has chosen to join afresh.
  const choices = useRef<JoinChoices>({});
  const current =
    visit.value?.kind === kind && visit.value.state.value.code === code ? visit.value : null;

  useEffect(() => {
    let shown = true;
    const address = `#/${kind}/${code}`;
    if (location.hash !== address) replaceAddress(address);
    if (!current) {
      void isOpenElsewhere(`${kind}/${code}`).then((open) => {
        if (shown && open) setElsewhere(true);
        else if (shown) void enterRoom(kind, code);
      });
    }
    return () => {
      shown = false;
      const left = visit.peek();
      if (left?.state.peek().code === code && !inRoom.peek()) void left.end('suspend');
    };
  }, []);

  async function retry(more: JoinChoices = {}): Promise<void> {
    choices.current = { ...choices.current, ...more };
    setElsewhere(false);
    await current?.end('suspend');
    await takeOver(`${kind}/${code}`);
    await enterRoom(kind, code, choices.current);
  }

  const status = current?.state.value.status;
  const failure = status ? failureOf(status) : null;
  const publicRoom = publicRoomAt(code);
  const isDeserted = useTrueFor(!!publicRoom && hasLostHost(status), PUBLIC_PATIENCE_MS);
  useEffect(() => {
    if (isDeserted || (publicRoom && failure && ROOM_HAS_MOVED_ON.includes(failure)))
      replaceAddress(publicRoom!.searchAddress);
  }, [failure, isDeserted]);

  const context = current && inRoom.value && contextOf(current);
  if (context) {
    choices.current = {};
    return <Room context={context} />;
  }
  const isLooking = status?.is === 'joining' && status.isReturning && !publicRoom;
  return (
    <Door
      returning={isLooking && !elsewhere ? current : null}
      code={publicRoom || (kind === 'tv' && codeHidden.value) ? null : code}
      failure={elsewhere ? 'other-tab' : failure}
      trying={!elsewhere && status?.is !== 'out'}
      retry={retry}
    />
  );
}
