import { secondsIn, secondsPerBeat } from './render';
import { beatsIn, type Score } from './score';

const FADE_SECONDS = 0.8;
/** Short enough to pass for a cut, long enough not to click. */
const CUT_SECONDS = 0.03;
/** The audio thread works ahead, and would begin anything nearer than this too late. */
const LEAD_SECONDS = 0.05;
const DUCKED_LEVEL = 0.15;

interface Track {
  source: AudioBufferSourceNode;
  level: GainNode;
}

/** `fromBeat` sounds at `startsAt` on the context's clock. */
interface Loop extends Track {
  score: Score;
  startsAt: number;
  fromBeat: number;
}

/** Moves to `value` from wherever an earlier fade has got to, arriving after about `seconds`. */
function fade({ gain }: GainNode, value: number, at: number, seconds: number): void {
  gain.cancelScheduledValues(at);
  gain.setTargetAtTime(value, at, seconds / 4);
}

function fadeOut({ source, level }: Track, at: number, seconds: number): void {
  fade(level, 0, at, seconds);
  source.stop(at + 2 * seconds);
}

/** Plays rendered pieces: one loop, and one stinger over it. */
export class Mixer {
  private readonly out: GainNode;
  private readonly loops: GainNode;
  private loop: Loop | undefined;
  private stinger: Track | undefined;

  constructor(private readonly context: BaseAudioContext) {
    this.out = new GainNode(context);
    this.loops = new GainNode(context);
    this.loops.connect(this.out).connect(context.destination);
  }

  get score(): Score | undefined {
    return this.loop?.score;
  }

  /** The loop's next beat: its number in the score, and its time. */
  nextBeat(): { beat: number; at: number } {
    const { score, startsAt, fromBeat } = this.loop!;
    const elapsed = Math.max(0, this.context.currentTime + LEAD_SECONDS - startsAt);
    const beats = Math.ceil(elapsed / secondsPerBeat(score));
    return {
      beat: (fromBeat + beats) % beatsIn(score),
      at: startsAt + beats * secondsPerBeat(score),
    };
  }

  fadeInLoop(score: Score, buffer: AudioBuffer, fromBeat: number): void {
    // Two keys at once clash, so the piece before gets time to fade.
    this.startLoop(score, buffer, fromBeat, this.context.currentTime + FADE_SECONDS / 2);
    fade(this.loop!.level, 1, this.loop!.startsAt, FADE_SECONDS / 2);
  }

  /** Goes on, from the next beat, with another arrangement of the same bars. */
  changeOver(score: Score, buffer: AudioBuffer): void {
    const { beat, at } = this.nextBeat();
    fadeOut(this.loop!, at, CUT_SECONDS);
    this.startLoop(score, buffer, beat, at);
    fade(this.loop!.level, 1, at, CUT_SECONDS);
  }

  fadeOutLoop(): void {
    if (this.loop) fadeOut(this.loop, this.context.currentTime, FADE_SECONDS);
    this.loop = undefined;
  }

  playStinger(score: Score, buffer: AudioBuffer): void {
    const now = this.context.currentTime;
    if (this.stinger) fadeOut(this.stinger, now, 4 * CUT_SECONDS);
    this.stinger = this.track(buffer, 1, this.out);
    this.stinger.source.start(now);
    fade(this.loops, DUCKED_LEVEL, now, 4 * CUT_SECONDS);
    fade(this.loops, 1, now + secondsIn(score), FADE_SECONDS);
  }

  /** Silent at once and for good. A fade would wait in a suspended context, and sound later. */
  close(): void {
    this.loop?.source.stop();
    this.stinger?.source.stop();
    this.out.disconnect();
  }

  private startLoop(score: Score, buffer: AudioBuffer, fromBeat: number, startsAt: number): void {
    this.loop = { ...this.track(buffer, 0, this.loops), score, startsAt, fromBeat };
    this.loop.source.loop = true;
    this.loop.source.start(startsAt, fromBeat * secondsPerBeat(score));
  }

  private track(buffer: AudioBuffer, gain: number, out: AudioNode): Track {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    const level = new GainNode(this.context, { gain });
    source.connect(level).connect(out);
    source.onended = () => level.disconnect();
    return { source, level };
  }
}
