/** The loudest that an effect of src/ui/sound.ts gets. It has an RMS level of 0.04. */
const EFFECT_PEAK = 0.07;
const RMS = { least: 0.007, most: 0.02 };
const MOST_DC = 0.0001;
const SILENCE = 0.00002;
const LONGEST_GAP_SECONDS = 0.005;

const mean = (samples, of) => samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
export const rms = (samples) => Math.sqrt(mean(samples, (sample) => sample * sample));
export const peak = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
const failed = (checks) => Object.keys(checks).filter((name) => !checks[name]);

export const levelFaults = (samples) =>
  failed({
    quiet: rms(samples) >= RMS.least,
    loud: rms(samples) <= RMS.most,
    peak: peak(samples) <= EFFECT_PEAK,
    dc: Math.abs(mean(samples, (sample) => sample)) <= MOST_DC,
  });

/** `once` is the piece played a single time, which rings on beyond `length`. */
export function seamFaults(loop, once, length, sampleRate) {
  const reach = sampleRate / 10;
  const around = Float32Array.of(...loop.subarray(-reach), ...loop.subarray(0, reach));
  const steps = around.subarray(1).map((sample, at) => Math.abs(sample - around[at]));
  const [jump] = steps.subarray(reach - 1);
  const nearby = Math.max(
    peak(steps.subarray(reach - 25, reach - 1)),
    peak(steps.subarray(reach, reach + 24)),
  );

  let gap = 0;
  let silent = 0;
  for (const sample of around)
    gap = Math.max(gap, (silent = Math.abs(sample) < SILENCE ? silent + 1 : 0));

  const tail = once.subarray(length);
  const lost = tail.map((sample, at) => once[at] + sample - loop[at]);
  return failed({
    length: loop.length === length,
    jump: jump <= 1.5 * nearby,
    gap: gap <= LONGEST_GAP_SECONDS * sampleRate,
    tail: rms(lost) < rms(tail) / 100,
  });
}

export const endFaults = (samples) => failed({ cut: peak(samples.subarray(-240)) < SILENCE });
