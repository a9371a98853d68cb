import { playKicks, playPitches, playRattle, type Stroke } from './band';
import { barsIn, BEATS_PER_BAR, beatsIn, readPart, type Score, type Tone } from './score';

/** Half the usual rate: half the memory and work, and the instruments have nothing above it. */
const SAMPLE_RATE = 24_000;
/** Long enough for the last echo and cymbal to die away. */
const TAIL_SECONDS = 2;
const ECHO = { beats: 0.75, level: 0.22 };
const MIX = { melody: 0.6, bass: 0.42, backing: 0.3, kick: 0.9, snare: 1.4, hat: 0.3, cymbal: 0.4 };
/** Both keep the music below the effects of sound.ts. */
const LOOP_VOLUME = 0.017;
const STINGER_VOLUME = 0.021;

/** Rounded to whole samples, so that a loop keeps the beat however often it goes round. */
const samplesPerBeat = (score: Score): number => Math.round((SAMPLE_RATE * 60) / score.bpm);
export const secondsPerBeat = (score: Score): number => samplesPerBeat(score) / SAMPLE_RATE;
export const secondsIn = (score: Score): number => beatsIn(score) * secondsPerBeat(score);

function withEcho(seconds: number, out: AudioNode): AudioNode {
  const input = new GainNode(out.context);
  input.connect(out);
  for (const repeat of [1, 2]) {
    input
      .connect(new DelayNode(out.context, { delayTime: seconds * repeat, maxDelayTime: 2 }))
      .connect(new GainNode(out.context, { gain: ECHO.level ** repeat }))
      .connect(out);
  }
  return input;
}

/** Setting out a whole piece at once would hold up a tap, so each part has a task of its own. */
const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function play(score: Score, out: AudioNode): Promise<void> {
  const timeOf = (beat: number): number =>
    (beat + (beat % 1 === 0.5 ? (score.swing ?? 0) / 2 : 0)) * secondsPerBeat(score);
  const stroke = (at: number, length: number, level: number): Stroke => ({
    start: timeOf(at),
    end: timeOf(at + length),
    level: level * (at % 1 === 0 ? 1 : 0.8) * (score.swells ? 0.3 + at / beatsIn(score) : 1),
  });
  const echoing = withEcho(timeOf(ECHO.beats), out);

  let firstBeat = 0;
  const sections = score.sections.map((section) => {
    const from = firstBeat;
    firstBeat += barsIn(section) * BEATS_PER_BAR;
    return { ...readPart(section), lead: section.lead, from };
  });

  /** Plays a line, or of its chords the `voice`th note. */
  const playLine = async (
    line: 'melody' | 'bass' | 'backing',
    tone: Tone,
    within: typeof sections,
    voice = 0,
  ): Promise<void> => {
    await breathe();
    const notes = within.flatMap((section) =>
      section[line]
        .filter(({ pitches }) => voice < pitches.length)
        .map(({ at, length, pitches }) => ({
          // A lone note has to be as loud as a chord.
          ...stroke(section.from + at, length, MIX[line] * Math.sqrt(3 / pitches.length)),
          pitch: pitches[voice]!,
        })),
    );
    playPitches(tone, notes, line === 'bass' ? out : echoing);
  };
  for (const section of sections) await playLine('melody', section.lead, [section]);
  await playLine('bass', 'bass', sections);
  for (const voice of [0, 1, 2]) await playLine('backing', score.backingTone, sections, voice);

  const hits = (symbols: string, beats: number, level: number): Stroke[] =>
    sections.flatMap(({ drums, from }) =>
      drums
        .filter(({ symbol }) => symbols.includes(symbol))
        .map(({ at }) => stroke(from + at, beats, level)),
    );
  await breathe();
  playKicks(hits('kc', 0.5, MIX.kick), out);
  playRattle('snare', hits('s', 0.5, MIX.snare), out);
  await breathe();
  playRattle('hat', hits('h', 0.25, MIX.hat), out);
  playRattle('cymbal', hits('c', 3, MIX.cymbal), out);
}

/** The piece once through, and then what rings on after it. */
export async function renderOnce(score: Score, volume = LOOP_VOLUME): Promise<AudioBuffer> {
  const length = beatsIn(score) * samplesPerBeat(score) + TAIL_SECONDS * SAMPLE_RATE;
  const context = new OfflineAudioContext(1, length, SAMPLE_RATE);
  const out = new GainNode(context, { gain: volume });
  out.connect(context.destination);
  await play(score, out);
  return context.startRendering();
}

export const renderStinger = (score: Score): Promise<AudioBuffer> =>
  renderOnce(score, STINGER_VOLUME);

/** Exactly the piece's length. What rings on after its end is mixed into its start. */
export async function renderLoop(score: Score): Promise<AudioBuffer> {
  const samples = (await renderOnce(score)).getChannelData(0);
  const length = beatsIn(score) * samplesPerBeat(score);
  samples.subarray(length).forEach((sample, index) => (samples[index]! += sample));
  const loop = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  loop.getChannelData(0).set(samples.subarray(0, length));
  return loop;
}
