import { h, render } from 'preact';
import { Timer } from '../../../src/ui/molecules/Timer';
import * as music from '../../../src/ui/music';
import { LOOPS, TIGHT_LOOPS } from '../../../src/ui/music/loops';
import { Mixer } from '../../../src/ui/music/mixer';
import * as rendering from '../../../src/ui/music/render';
import { STINGERS } from '../../../src/ui/music/stingers';
import { musicOn, muted } from '../../../src/ui/base/preferences';
import { runningAudio } from '../../../src/ui/base/sound';
import { isTimeShort } from '../../../src/ui/base/time';
import * as faults from './faults';

/** Every piece that the page has begun to play aloud. */
const started = [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (at, offset = 0) {
  if (this.context instanceof AudioContext) started.push({ source: this, at, offset });
  start.call(this, at, offset);
};
AudioBufferSourceNode.prototype.stop = function (at) {
  const entry = started.find(({ source }) => source === this);
  if (entry) entry.isStopped = true;
  stop.call(this, at);
};

const tight = Object.entries(TIGHT_LOOPS).map(([name, score]) => [`${name}-tight`, score]);
const loops = { ...LOOPS, ...Object.fromEntries(tight) };

function nameOf({ source }) {
  const [name] = Object.entries(source.loop ? loops : STINGERS).find(([, score]) => {
    const tail = source.buffer.duration - rendering.secondsIn(score);
    return Math.abs(tail - (source.loop ? 0 : 2)) < 1e-6;
  });
  return name;
}

window.rig = {
  ...music,
  ...rendering,
  ...faults,
  Mixer,
  loops,
  stingers: STINGERS,
  muted,
  musicOn,
  runningAudio,
  isTimeShort,
  started,
  history: () => started.map(nameOf),
  sounding: () => started.filter(({ isStopped }) => !isStopped).map(nameOf),
  setHidden(value) {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
  /** Shows a timer for each set of props, with the game's clock standing at `time`. */
  showTimers: (time, timers) =>
    render(
      timers.map((props) => h(Timer, { ...props, now: () => time })),
      document.body,
    ),
};
