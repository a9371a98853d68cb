import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../room';
import { Button, Modal } from '../../ui';
import { lazy } from '../lazy';
import { readResults } from '../session/last-results';
import type { SeatProps } from '../session/seat';
import { strings } from './strings';

const StillScreen = lazy(async () => (await import('../match/StillScreen')).StillScreen, 'part');

/** Opens the last match's own results again, on a device that saw them. */
export function LastResults({ seat }: SeatProps): VNode | null {
  const t = strings();
  const matchId = seat.room.lastMatch?.id;
  const [match, setMatch] = useState<MatchView | null>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => void readResults(seat.visit.kind, seat.code, matchId).then(setMatch), [matchId]);
  if (!match) return null;
  return (
    <>
      <Button size="sm" icon="chart" onClick={() => setOpen(true)}>
        {t.results}
      </Button>
      {isOpen && (
        <Modal title={t.lastMatch} class="modal-full" onClose={() => setOpen(false)}>
          <StillScreen seat={seat} match={match} />
        </Modal>
      )}
    </>
  );
}
