import type { Tone } from './score';

/** Times are in seconds. */
export interface Stroke {
  start: number;
  end: number;
  level: number;
}

interface Envelope {
  attack: number;
  /** The time in which it falls to about a third. */
  decay: number;
}

const TONES: Record<Tone, Envelope & { harmonics: number[] }> = {
  flute: { harmonics: [0.85, 0.2, 0.1, 0.03], attack: 0.03, decay: 1.2 },
  bell: { harmonics: [1.1, 0.15, 0, 0.3, 0, 0, 0.06], attack: 0.004, decay: 0.35 },
  reed: { harmonics: [0.85, 0, 0.3, 0, 0.15, 0, 0.08, 0, 0.04], attack: 0.01, decay: 0.7 },
  pluck: { harmonics: [1.2, 0.5, 0.25, 0.1, 0.05], attack: 0.004, decay: 0.18 },
  brass: { harmonics: [0.7, 0.42, 0.28, 0.17, 0.1, 0.06, 0.03], attack: 0.02, decay: 1.2 },
  pad: { harmonics: [0.7, 0.25, 0.12, 0.05], attack: 0.03, decay: 1.5 },
  // A phone's speaker gives only the overtones of a bass.
  bass: { harmonics: [0.9, 0.5, 0.3, 0.12, 0.06], attack: 0.008, decay: 0.5 },
};

/** Drums of filtered noise. */
const RATTLES = {
  snare: { type: 'bandpass', frequency: 1900, attack: 0.002, decay: 0.05 },
  hat: { type: 'highpass', frequency: 6500, attack: 0.001, decay: 0.018 },
  cymbal: { type: 'highpass', frequency: 4500, attack: 0.003, decay: 0.25 },
} as const;

const RELEASE_SECONDS = 0.02;

/** Shapes one stroke. It is silent again at its end, so that the next can follow at once. */
function shape(gain: AudioParam, { start, end, level }: Stroke, envelope: Envelope): void {
  const peakAt = start + Math.min(envelope.attack, (end - start) / 4);
  const releaseAt = end - Math.min(RELEASE_SECONDS, (end - start) / 4);
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(level, peakAt);
  gain.exponentialRampToValueAtTime(
    level * Math.exp((peakAt - releaseAt) / envelope.decay),
    releaseAt,
  );
  gain.linearRampToValueAtTime(0, end - 0.001);
}

/**
 * Each player below is one source that runs through all its strokes. A node for every note would
 * take many times as long to render.
 */
function perform(
  source: AudioScheduledSourceNode,
  strokes: Stroke[],
  envelope: Envelope,
  out: AudioNode,
): void {
  if (strokes.length === 0) return;
  const level = new GainNode(out.context, { gain: 0 });
  strokes.forEach((stroke, index) => {
    const end = Math.min(stroke.end, strokes[index + 1]?.start ?? Infinity);
    shape(level.gain, { ...stroke, end }, envelope);
  });
  source.connect(level).connect(out);
  source.start(strokes[0]!.start);
  source.stop(strokes.at(-1)!.end);
}

export function playPitches(
  tone: Tone,
  notes: (Stroke & { pitch: number })[],
  out: AudioNode,
): void {
  const imag = [0, ...TONES[tone].harmonics];
  const periodicWave = new PeriodicWave(out.context, {
    imag,
    real: imag.map(() => 0),
    disableNormalization: true,
  });
  const source = new OscillatorNode(out.context, { type: 'custom', periodicWave });
  for (const { pitch, start } of notes) {
    source.frequency.setValueAtTime(440 * 2 ** ((pitch - 69) / 12), start);
  }
  perform(source, notes, TONES[tone], out);
}

export function playKicks(strokes: Stroke[], out: AudioNode): void {
  const source = new OscillatorNode(out.context);
  for (const { start } of strokes) {
    source.frequency.setValueAtTime(170, start);
    source.frequency.exponentialRampToValueAtTime(55, start + 0.07);
  }
  perform(source, strokes, { attack: 0.003, decay: 0.06 }, out);
}

/** The same noise on every call, so that a piece always renders alike. */
function noise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0, seed = 1; index < samples.length; index++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    samples[index] = seed / 2 ** 31;
  }
  return buffer;
}

export function playRattle(drum: keyof typeof RATTLES, strokes: Stroke[], out: AudioNode): void {
  const { type, frequency, ...envelope } = RATTLES[drum];
  const filter = new BiquadFilterNode(out.context, { type, frequency, Q: 0.7 });
  filter.connect(out);
  const source = new AudioBufferSourceNode(out.context, { buffer: noise(out.context), loop: true });
  perform(source, strokes, envelope, filter);
}
