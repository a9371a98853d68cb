import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { headlineOf } from '../../kit/results/ui/headline';
import { Boundary } from '../../shell/page/Notice';
import { showRefusal } from '../../shell/session/refusals';
import { Announcement, language } from '../../ui';
import type { Sitting } from './sitting';
import type { Shown } from './turns/phone';
import type { Change } from './usePhone';

interface StageProps {
  sitting: Sitting;
  shown: Shown;
  change: Change;
}

/** The game's own screen. It is made anew for each holder, so nothing of one is left for the next. */
export function Stage({ sitting, shown, change }: StageProps): VNode {
  const { phone, loaded, player, result } = sitting;
  const { ui } = loaded;
  const { seat, view, key } = shown;
  // All look at the start of the phase, between two turns.
  const isStill = phone.isCovered;
  const isHeld = phone.round ? isStill || !phone.isLooking : phone.isEnded || phone.isTalking;
  const { now, send } = useMemo(() => {
    const { handovers } = phone;
    const isCurrent = (): boolean => phone.handovers === handovers && !isStill;
    let time = phone.now;
    return {
      now: () => (time = isCurrent() ? phone.now : time),
      async send(action: { type: string }) {
        // A draft that is still on its way must not become the next person's.
        if (!isCurrent()) return 'late';
        return showRefusal(change(() => phone.act(action))?.reason ?? null, ui);
      },
    };
  }, []);
  // A live region is read only if it changes after it has appeared.
  const [isMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  const announcement = useMemo(
    () => [ui.announce(view, seat), result && `\n${headlineOf(result, { me: null, player })}`],
    [key, language.value],
  );
  return (
    <div class="stage" data-held={isHeld || undefined} data-seat={seat ?? undefined}>
      <Boundary retryOn={key}>
        <ui.Screen
          view={view}
          me={seat}
          isOwner={!phone.round}
          ownsRoom
          isAlone
          isLent
          tv={isStill}
          matchId={sitting.idFor(seat)}
          player={player}
          result={result}
          bests={{}}
          now={now}
          send={send}
          quit={() => {}}
        />
      </Boundary>
      <Announcement data-announcement>{isMounted && announcement}</Announcement>
    </div>
  );
}
