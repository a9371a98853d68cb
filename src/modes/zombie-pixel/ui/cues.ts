import { useEffect, useRef, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { playSound, playTones, reducedMotion, type Note } from '../../../ui';
import { stepsBetween } from '../arena';
import { HEAD_START_TICKS } from '../pace';
import type { ArenaView, Figure } from '../state';
import { dangerIn, ownFigure } from './danger';
import { takenPickups } from './night-scene';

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

const CHIME: Note[] = [523, 659, 784, 1047].map((hz) => ({ hz, ms: 80, wave: 'triangle' }));
const HOWL: Note[] = [
  { hz: 110, toHz: 330, ms: 250, wave: 'sawtooth' },
  { hz: 330, toHz: 90, ms: 450, wave: 'sawtooth' },
];
const BLIP: Note[] = [660, 990].map((hz) => ({ hz, ms: 60 }));

type NightNews = 'lit' | 'frenzy' | 'boots' | 'garlic' | 'flare' | 'repelled';
export type News = 'risen' | 'loose' | 'slower' | 'lastOne' | NightNews;

const TONES: Partial<Record<News, Note[]>> = {
  loose: GROAN,
  lit: CHIME,
  frenzy: HOWL,
  boots: BLIP,
  garlic: BLIP,
  flare: BLIP,
  repelled: CHOMP,
};

const bittenInSight = (view: ArenaView, before: ArenaView): Figure[] =>
  view.figures.filter(
    ({ seat, role }) => role === 'turning' && ownFigure(before, seat)?.role === 'survivor',
  );

function soundChanges(view: ArenaView, before: ArenaView, me: SeatId | null): void {
  const [role, roleBefore] = [ownFigure(view, me)?.role, ownFigure(before, me)?.role];
  const victims = view.survivors < before.survivors ? bittenInSight(view, before) : [];
  const danger = dangerIn(view, me);
  if (view.phase !== before.phase) playSound('go');
  else if (role === 'turning' && roleBefore === 'survivor') {
    playSound('lose');
    if (!reducedMotion.peek() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  } else if (role !== roleBefore) playTones(GROAN);
  else if (view.self?.infections !== before.self?.infections) playTones(CHOMP);
  else if (victims.some(({ seat }) => view.tallies?.some((tally) => tally.seat === seat)))
    playTones(HOWL);
  else if (victims.length > 0) playTones(NEARBY_BITE);
  else if (danger > 0 && view.tick % HEARTBEAT_TICKS === 0) playTones(heartbeat(danger));
}

/** What happens to the player comes before what happens to all. */
function nightNewsOf(view: ArenaView, before: ArenaView, me: SeatId | null): NightNews | null {
  const [own, ownBefore] = [ownFigure(view, me), ownFigure(before, me)];
  const [night, old] = [view.night!, before.night!];
  if (own && own.effect !== ownBefore?.effect) {
    if (own.effect === 'boots' || own.effect === 'garlic') return own.effect;
    const isAmongDazed = view.figures.some(
      (other) => other.effect === 'dazed' && stepsBetween(own, other) <= 1,
    );
    if (ownBefore?.effect === 'garlic' && isAmongDazed) return 'repelled';
  }
  const flare = takenPickups(night, old).find(({ kind }) => kind === 'flare');
  if (flare && own?.role === 'survivor' && stepsBetween(own, flare) === 0) return 'flare';
  if (night.frenzyUntil > old.frenzyUntil) return 'frenzy';
  return night.lantern.opensAt > old.lantern.opensAt ? 'lit' : null;
}

function newsOf(view: ArenaView, before: ArenaView, me: SeatId | null): News | null {
  if (ownFigure(view, me)?.role === 'zombie' && ownFigure(before, me)?.role === 'turning')
    return 'risen';
  if (before.tick < HEAD_START_TICKS && view.tick >= HEAD_START_TICKS) return 'loose';
  if (view.survivors === 1 && before.survivors > 1) return 'lastOne';
  const isSlower = view.hordePace > before.hordePace && view.zombies > before.zombies;
  return (view.night && nightNewsOf(view, before, me)) ?? (isSlower ? 'slower' : null);
}

/** Plays the sounds for what changed between views, and gives the news worth a banner. */
export function useCues(view: ArenaView, me: SeatId | null): News | null {
  const last = useRef(view);
  const [latest, setLatest] = useState<{ news: News; tick: number } | null>(null);
  useEffect(() => {
    const before = last.current;
    last.current = view;
    if (view === before) return;
    const news = newsOf(view, before, me);
    const tones = news && TONES[news];
    if (tones) playTones(tones);
    else soundChanges(view, before, me);
    if (news) setLatest({ news, tick: view.tick });
  }, [view]);
  return latest && view.tick - latest.tick < NEWS_TICKS ? latest.news : null;
}
