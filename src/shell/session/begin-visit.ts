import { batch, signal } from '@preact/signals';
import type { Session, SessionState } from '../../room/api';
import { replaceAddress } from '../address/route';
import { holdRoom } from '../visit/tabs';
import { visit, type Visit, type VisitKind } from '../visit/visit';
import { askFeatures, inRoomParts } from '../feature';
import { pauseWhileAway, isAloneIn } from './auto-pause';
import { storeMatches } from './store-matches';
import { tellLanguage } from './tell-language';
import { keepResults } from './last-results';
import { keepMutesFor } from './mutes';

/** Tells the session what happens to the page, until `signal` aborts. */
function reportPageEvents({ session, end }: Visit, signal: AbortSignal): void {
  const options = { signal, capture: true, passive: true };
  for (const type of ['pointerdown', 'pointermove', 'wheel', 'keydown', 'input']) {
    addEventListener(type, () => session.touch(), options);
  }
  addEventListener('online', () => session.nudge(), options);
  addEventListener('visibilitychange', () => document.hidden || session.nudge(), options);
  addEventListener('pagehide', () => end('suspend'), options);
}

const hasScore = ({ room }: SessionState): boolean =>
  !!room && !room.isPublic && (room.playing || !!askFeatures((part) => part.keepsScore?.(room)));

/** A host must give up its seat to open something else, so that its guests can play on, unless only it may host. */
export function costsSeat(current: Visit | null): boolean {
  const state = current?.state.peek();
  return state?.role === 'host' && hasScore(state) && !isAloneIn(state.room!);
}

/** Ends this tab's visit. A seat with a score is kept where it can be, and the home screen leads back to it. */
export async function makeWayForVisit(): Promise<void> {
  const former = visit.peek();
  if (!former) return;
  const isKept = former.kind === 'solo' || (hasScore(former.state.peek()) && !costsSeat(former));
  await former.end(isKept ? 'suspend' : 'leave');
}

/** Makes `session` this tab's visit, in place of any other. */
export function beginVisit(session: Session, kind: VisitKind): Visit {
  void makeWayForVisit();

  const state = signal(session.state);
  const listening = new AbortController();
  const hold = (code: string): (() => void) =>
    holdRoom(`${kind}/${kind === 'solo' ? Math.random() : code}`, yieldToOtherTab);
  let release = hold(session.state.code);

  function detach(): void {
    if (listening.signal.aborted) return;
    listening.abort();
    unsubscribe();
    release();
  }

  function yieldToOtherTab(): Promise<void> {
    detach();
    state.value = { ...state.value, status: { is: 'out', reason: 'other-tab' } };
    return session.suspend();
  }

  function follow(next: SessionState): void {
    const before = state.peek();
    state.value = next;
    for (const part of inRoomParts) part.onChange?.(session, next, before);
    if (kind !== 'solo') keepResults(kind, next, before);
    if (next.status.is === 'out') return detach();
    if (next.code === before.code) return;
    release();
    release = hold(next.code);
    if (location.hash === `#/${kind}/${before.code}`) replaceAddress(`#/${kind}/${next.code}`);
  }

  const unsubscribe = session.subscribe((next) => batch(() => follow(next)));
  const current: Visit = {
    kind,
    session,
    state,
    async end(how) {
      const running = !listening.signal.aborted;
      detach();
      if (visit.peek() === current) visit.value = null;
      if (running) await session[how]();
    },
  };
  reportPageEvents(current, listening.signal);
  pauseWhileAway(current, listening.signal);
  keepMutesFor(current, listening.signal);
  storeMatches(current, listening.signal);
  tellLanguage(current, listening.signal);
  return (visit.value = current);
}
