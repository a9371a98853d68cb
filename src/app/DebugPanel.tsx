import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inspect } from '../room/inspect';
import { Button, Modal } from '../ui';
import { visit } from '../shell/visit/visit';
import './debug.css';

function SessionDump(): VNode {
  const current = visit.value;
  if (!current) return <p>Not in a room.</p>;
  const { session, state } = current;
  const { host, room, ...rest } = inspect(session);
  const inside = { ...rest, host: host && { ...host, room: undefined, match: undefined } };
  return (
    <>
      <div class="row">
        <Button onClick={() => session.nudge()}>Probe links</Button>
        <Button onClick={() => session.command({ type: 'end-match' })}>End match</Button>
      </div>
      <pre tabIndex={0}>
        {JSON.stringify({ now: session.now(), ...state.value, inside }, null, 1)}
      </pre>
    </>
  );
}

/** All that this device knows of its room. Production builds leave it out. */
export function DebugPanel(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <aside class="debug" aria-label="Debug">
      <Button variant="ghost" icon="bolt" label="Debug panel" onClick={() => setOpen(true)} />
      {open && (
        <Modal title="Debug" onClose={() => setOpen(false)}>
          <SessionDump />
        </Modal>
      )}
    </aside>
  );
}
