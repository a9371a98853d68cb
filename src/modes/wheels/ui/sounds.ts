import { playSound, playTones, type Note } from '../../../ui';
import { FLIGHT_MS, WIND_UP_MS } from '../beats';
import { isRise, type RoundEvent } from '../events';

const rising = (ms: number, wave: OscillatorType, ...pitches: number[]): Note[] =>
  pitches.map((hz) => ({ hz, ms, wave }));

export const playLock = (locked: boolean): void =>
  playTones(rising(35, 'square', ...(locked ? [330, 220] : [220, 330])));

export const playRatchet = (): void =>
  playTones(
    Array.from({ length: 20 }, (_, tooth) => ({
      hz: tooth % 2 ? 0 : 150 + tooth * 6,
      ms: 30,
      volume: 0.5,
    })),
  );

export const playSettle = (wheel: number): void =>
  playTones([{ hz: 260 + wheel * 45, toHz: 120, ms: 70, wave: 'triangle' }]);

export const playLaunch = (): void =>
  playTones([
    { hz: 180, toHz: 620, ms: WIND_UP_MS, wave: 'triangle' },
    { hz: 900, toHz: 300, ms: FLIGHT_MS - 70, wave: 'sine', volume: 0.6 },
  ]);

const WEIGHTIEST_FIRST = ['hit', 'heal', 'build', 'energy', 'xp'];

/** A beat sounds like its weightiest event, and a rise in rank is heard over that. */
export function playImpact(events: readonly RoundEvent[]): void {
  const weightiest = WEIGHTIEST_FIRST.flatMap((type) => events.filter((one) => one.type === type));
  const rise = events.find(isRise);
  for (const event of [weightiest[0], rise]) if (event) playEvent(event);
}

function playEvent(event: RoundEvent): void {
  switch (event.type) {
    case 'xp':
      return playTones(rising(45, 'sine', 1320, 1760));
    case 'energy':
      return playTones(rising(60, 'triangle', 440, 554, 659, 880).slice(0, event.amount + 1));
    case 'build':
      return playTones(rising(55, 'square', 140, 0, 160, 0, 180));
    case 'hit':
      if (event.missile === 'bomb')
        return playTones([{ hz: 140, toHz: 25, ms: 480, wave: 'sawtooth' }]);
      return event.target === 'crown'
        ? playSound('hit')
        : playTones(rising(50, 'square', 110, 82, 70));
    case 'heal':
      return playTones(rising(90, 'sine', 659, 784, 1047));
    case 'rank':
      return playSound('reveal');
    case 'fuse':
      return playTones(rising(30, 'sawtooth', 1900, 0, 2200, 0, 1700, 0, 2400));
  }
}
