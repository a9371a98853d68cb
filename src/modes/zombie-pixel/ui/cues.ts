import { useEffect, useRef, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { playSound, playTones, reducedMotion, type Note } from '../../../ui';
import { paceOf } from '../arena';
import type { ArenaView } from '../state';
import { dangerIn, ownFigure } from './danger';

const NEWS_TICKS = 20;
const HEARTBEAT_TICKS = 6;
const CHOMP: Note[] = [
  { hz: 180, toHz: 70, ms: 70, wave: 'sawtooth' },
  { hz: 330, toHz: 660, ms: 110 },
];
const NEARBY_BITE: Note[] = [{ hz: 150, toHz: 60, ms: 90, wave: 'sawtooth', volume: 0.4 }];
const GROAN: Note[] = [
  { hz: 70, toHz: 130, ms: 200, wave: 'sawtooth' },
  { hz: 130, toHz: 55, ms: 350, wave: 'sawtooth' },
];

const heartbeat = (volume: number): Note[] =>
  [110, 0, 90].map((hz) => ({ hz, toHz: 50, ms: 80, wave: 'triangle', volume }));

export type News = 'risen' | 'slower' | 'lastOne';

function soundChanges(view: ArenaView, before: ArenaView, me: SeatId | null): void {
  const [role, roleBefore] = [ownFigure(view, me)?.role, ownFigure(before, me)?.role];
  const bite = view.survivors < before.survivors && view.feed.at(-1);
  const danger = dangerIn(view, me);
  if (view.phase !== before.phase) playSound('go');
  else if (role === 'turning' && roleBefore === 'survivor') {
    playSound('lose');
    if (!reducedMotion.peek() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  } else if (role !== roleBefore) playTones(GROAN);
  else if (view.self?.infections !== before.self?.infections) playTones(CHOMP);
  else if (bite && ownFigure(view, bite.victim)) playTones(NEARBY_BITE);
  else if (danger > 0 && view.tick % HEARTBEAT_TICKS === 0) playTones(heartbeat(danger));
}

function newsOf(view: ArenaView, before: ArenaView, me: SeatId | null): News | null {
  if (ownFigure(view, me)?.role === 'zombie' && ownFigure(before, me)?.role === 'turning')
    return 'risen';
  if (view.survivors === 1 && before.survivors > 1) return 'lastOne';
  return paceOf('zombie', view.zombies) > paceOf('zombie', before.zombies) ? 'slower' : null;
}

/** Plays the sounds for what changed between views, and gives the news worth a banner. */
export function useCues(view: ArenaView, me: SeatId | null): News | null {
  const last = useRef(view);
  const [latest, setLatest] = useState<{ news: News; tick: number } | null>(null);
  useEffect(() => {
    const before = last.current;
    last.current = view;
    if (view === before) return;
    soundChanges(view, before, me);
    const news = newsOf(view, before, me);
    if (news) setLatest({ news, tick: view.tick });
  }, [view]);
  return latest && view.tick - latest.tick < NEWS_TICKS ? latest.news : null;
}
