import type { VNode } from 'preact';
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { SoloStart } from '../../modes/screens';
import { startSolo } from '../../room';
import { Button, Icon } from '../../ui';
import { Boundary, Broken, Loading } from '../Notice';
import { loadPlatform } from '../platform';
import { profile } from '../profile';
import { common } from '../strings';
import { visit, type Visit } from '../visit';
import { attend } from './attend';
import { SavingBanner } from './Banners';
import { HowTo, isNewTo, markPlayed } from './HowTo';
import { Match } from './Match';
import { modeIfLoaded, modeOnDemand } from './modes';
import { showRefusal } from './refusals';
import { isPaused, seatOf, type SeatProps } from './seat';
import { strings } from './strings';
import { TopBar } from './TopBar';
import { useWakeLock } from './wake-lock';

/** Starts and ends the matches of a solo mode for as long as its page is open. */
function useSolo(mode: string) {
  const [started, setStarted] = useState<Visit | null>(null);
  const page = useRef({ open: true, visit: started });
  const [platform] = useState(() => loadPlatform('solo'));
  const quit = useCallback(() => void page.current.visit?.end('suspend'), []);
  useEffect(
    () => () => {
      page.current.open = false;
      quit();
    },
    [],
  );

  const start = useCallback(async (options?: SoloStart): Promise<string | null> => {
    const session = await startSolo(await platform, { profile: profile.value, mode, ...options });
    if (typeof session === 'string') return showRefusal(session, modeIfLoaded(mode)?.ui);
    quit();
    if (page.current.open) setStarted((page.current.visit = attend(session, 'solo')));
    else void session.suspend();
    return null;
  }, []);

  const seat = started && started === visit.value ? seatOf(started) : null;
  const over = !!seat && !seat.match;
  useEffect(() => void (over && quit()), [over]);
  return { seat, start, quit, returning: started !== null };
}

export function SoloPage({ mode }: { mode: string }): VNode {
  const t = strings();
  const { seat, start, quit, returning } = useSolo(mode);
  const [menuPhase, setMenuPhase] = useState('lobby');
  const loaded = modeOnDemand(mode);
  const ui = modeIfLoaded(mode)?.ui;
  const match = seat?.match;
  useEffect(() => void (match && setMenuPhase('lobby')), [match?.id]);
  useWakeLock();

  const exit = match ? (
    <Button variant="ghost" icon="back" label={t.toMenu} onClick={quit} />
  ) : (
    <a class="btn btn-ghost" href="#/" aria-label={common().home}>
      <Icon name="back" />
    </a>
  );
  return (
    <main
      class="frame"
      data-mode={mode}
      data-phase={match?.view.phase ?? menuPhase}
      data-role="host"
      data-players={1}
      data-paused={(seat && isPaused(seat)) || undefined}
    >
      <TopBar mode={mode} exit={exit}>
        {match && <PauseButton seat={seat} />}
      </TopBar>
      <SavingBanner />
      {loaded === null && <Loading />}
      {loaded === 'failed' && <Broken cause="load" />}
      {match && ui && <Match seat={seat} match={match} quit={quit} />}
      {!match && ui?.Menu && (
        <div class="solo">
          {menuPhase === 'lobby' && isNewTo(mode) && (
            <section class="card solo-how-to" aria-label={t.howTo}>
              <HowTo ui={ui} />
              <Button
                variant="ghost"
                icon="close"
                label={t.gotIt}
                onClick={() => markPlayed(mode)}
              />
            </section>
          )}
          <div class="stage">
            <Boundary retryOn={menuPhase}>
              <ui.Menu start={start} returning={returning} setPhase={setMenuPhase} />
            </Boundary>
          </div>
        </div>
      )}
    </main>
  );
}

function PauseButton({ seat }: SeatProps): VNode {
  return (
    <Button
      variant="ghost"
      icon="pause"
      label={strings().pause}
      disabled={seat.room.pause === 'owner'}
      onClick={() => seat.ask({ type: 'pause', paused: true })}
    />
  );
}
