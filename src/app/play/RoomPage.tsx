import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readCode } from '../../room/code';
import { NotFound } from '../Notice';
import { replaceAddress, route } from '../route';
import { isOpenElsewhere, takeOver } from '../tabs';
import { inRoom, visit } from '../visit';
import { Door } from './Door';
import { enterRoom, type JoinChoices, type RoomKind } from './enter';
import { Room } from './Room';
import { seatOf } from './seat';

/** `#/join/<CODE>` and `#/tv/<CODE>`. */
export function RoomPage(): VNode {
  const { page, id } = route.value;
  const code = readCode(id);
  return code ? <RoomAt key={page + code} kind={page as RoomKind} code={code} /> : <NotFound />;
}

export function RoomAt({ kind, code }: { kind: RoomKind; code: string }): VNode {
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

  const seat = current && inRoom.value && seatOf(current);
  if (seat) {
    choices.current = {};
    return <Room seat={seat} />;
  }
  const status = current?.state.value.status;
  const failure =
    status?.is === 'out' ? status.reason : status?.is === 'joining' ? status.failure : null;
  return (
    <Door
      code={code}
      failure={elsewhere ? 'other-tab' : failure}
      trying={!elsewhere && status?.is !== 'out'}
      retry={retry}
    />
  );
}
