import { signal } from '@preact/signals';
import { muted } from './preferences';
import { onEveryTap } from './taps';

export interface Note {
  /** 0 is a rest. */
  hz: number;
  ms: number;
  /** Glides to this pitch. */
  toHz?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
}

const LOUDEST = 0.07;

const run = (ms: number, ...pitches: number[]): Note[] => pitches.map((hz) => ({ hz, ms }));

const SOUNDS = {
  tap: [{ hz: 520, ms: 35, volume: 0.5 }],
  paint: [{ hz: 700, ms: 25, wave: 'triangle', volume: 0.7 }],
  pop: [{ hz: 320, toHz: 900, ms: 80, wave: 'triangle' }],
  tick: [{ hz: 880, ms: 45, volume: 0.6 }],
  go: [...run(70, 784), { hz: 1175, ms: 240 }],
  join: run(70, 523, 784),
  submit: run(60, 587, 740, 880),
  correct: [...run(70, 659, 831), { hz: 1319, ms: 170 }],
  wrong: [{ hz: 200, toHz: 110, ms: 280, wave: 'sawtooth' }],
  hit: [{ hz: 260, toHz: 50, ms: 130, wave: 'sawtooth' }],
  reveal: run(55, 392, 494, 587, 784, 988),
  win: [...run(110, 523, 659, 784, 1047, 0, 784), { hz: 1047, ms: 420 }],
  lose: [...run(170, 392, 370, 349), { hz: 330, toHz: 260, ms: 420 }],
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** The page's one context, while it runs. */
export const runningAudio = signal<AudioContext | undefined>();

function noteState(): void {
  runningAudio.value = audio?.state === 'running' ? audio : undefined;
}

/** Safari starts sound only in a tap, and stops it again for a call or another app. */
export function unlockAudio(): void {
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  if (document.hidden || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.onstatechange = noteState;
  if (audio.state !== 'running') audio.resume().catch(() => {});
  noteState();
}
onEveryTap(unlockAudio);

let hushes = 0;

/** Silences all tones until the function that it returns is called. */
export function hush(): () => void {
  hushes++;
  return () => void hushes--;
}

/** Plays the notes one after another. Silent when muted, and until the page has been touched. */
export function playTones(notes: readonly Note[]): void {
  unlockAudio();
  // The clock of a suspended context stands still, so its tones would all sound at once later.
  if (muted.peek() || hushes || document.hidden || audio?.state !== 'running') return;
  let start = audio.currentTime;
  for (const note of notes) {
    if (note.hz > 0) schedule(audio, note, start);
    start += note.ms / 1000;
  }
}

function schedule(context: AudioContext, note: Note, start: number): void {
  const end = start + note.ms / 1000;
  const tone = new OscillatorNode(context, { type: note.wave ?? 'square' });
  const level = new GainNode(context);
  tone.frequency.setValueAtTime(note.hz, start);
  if (note.toHz) tone.frequency.exponentialRampToValueAtTime(note.toHz, end);
  level.gain.setValueAtTime(LOUDEST * (note.volume ?? 1), start);
  level.gain.linearRampToValueAtTime(0, end);
  tone.connect(level).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export const playSound = (name: SoundName): void => playTones(SOUNDS[name]);
