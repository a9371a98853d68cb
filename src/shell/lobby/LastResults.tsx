import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../room';
import { Button, Modal } from '../../ui';
import { lazy } from '../page/lazy';
import { readResults } from '../session/last-results';
import type { RoomProps } from '../visit/context';
import { t } from './messages';

const StillScreen = lazy(async () => (await import('../match/StillScreen')).StillScreen, 'part');

/** Opens the last match's own results again, on a device that saw them. */
export function LastResults({ context }: RoomProps): VNode | null {
  const matchId = context.room.lastMatch?.id;
  const [match, setMatch] = useState<MatchView | null>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(
    () => void readResults(context.visit.kind, context.code, matchId).then(setMatch),
    [matchId],
  );
  if (!match) return null;
  return (
    <>
      <Button size="sm" icon="chart" onClick={() => setOpen(true)}>
        {t.results}
      </Button>
      {isOpen && (
        <Modal title={t.lastMatch} class="modal-full" onClose={() => setOpen(false)}>
          <StillScreen context={context} match={match} />
        </Modal>
      )}
    </>
  );
}
