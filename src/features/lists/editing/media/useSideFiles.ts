import { useEffect, useRef, useState } from 'preact/hooks';
import { scalePhoto, type PhotoError } from '../../../../kit/media/ui/photo';
import { idOfFile } from '../../../../words/file-id';
import { MAX_SOUND_BYTES, type Media, type MediaFile } from '../../../../words/media';
import { readSound } from '../../../../words/read-sound';
import { closeMicrophone, openMicrophone, record, type MicrophoneProblem } from './recorder';

type Problem =
  MicrophoneProblem | `${'photo' | 'sound'}-${'too-large' | 'unreadable'}` | 'silent' | 'failed';

export type Change = (media: Media, file?: MediaFile) => void;

interface SideFiles {
  step: 'reading' | 'asking' | 'recording' | null;
  problem: Problem | null;
  takePhoto(file: Blob): void;
  takeSound(file: Blob): void;
  startRecording(): void;
  /** Resolves once a recording or a photo that was under way is in its row. */
  finish(): Promise<void>;
}

/** Brings a photo or a recording to one side of a row, one at a time. */
export function useSideFiles(change: Change): SideFiles {
  const [step, setStep] = useState<SideFiles['step']>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const work = useRef({ done: Promise.resolve(), stop: new AbortController() }).current;
  useEffect(() => () => work.stop.abort(), []);

  function run(itsStep: SideFiles['step'], job: () => Promise<Problem | null>): void {
    work.done = work.done.then(async () => {
      setStep(itsStep);
      setProblem(null);
      setProblem(await job().catch(() => 'failed' as const));
      setStep(null);
    });
  }

  function keepPhoto(photo: MediaFile): null {
    change({ picture: { kind: 'photo', file: idOfFile(photo.bytes) } }, photo);
    return null;
  }

  function keepSound(bytes: Uint8Array): Problem | null {
    const sound = readSound(bytes);
    if (typeof sound === 'string') return `sound-${sound}`;
    change({ sound: idOfFile(bytes) }, sound);
    return null;
  }

  async function startRecording(): Promise<void> {
    const { signal } = (work.stop = new AbortController());
    setStep('asking');
    setProblem(null);
    const stream = await openMicrophone();
    if (typeof stream === 'string') {
      setStep(null);
      setProblem(stream);
    } else if (signal.aborted) closeMicrophone(stream);
    else
      run('recording', async () => {
        const bytes = await record(stream, signal).finally(() => closeMicrophone(stream));
        return bytes ? keepSound(bytes) : 'silent';
      });
  }

  function finish(): Promise<void> {
    work.stop.abort();
    setStep((now) => (now === 'asking' ? null : now));
    return work.done;
  }

  function read(job: () => Promise<Problem | null>): void {
    void finish();
    run('reading', job);
  }

  return {
    step,
    problem,
    startRecording,
    finish,
    takePhoto: (file) =>
      read(() =>
        scalePhoto(file).then(keepPhoto, ({ reason }: PhotoError) => `photo-${reason}` as const),
      ),
    takeSound: (file) =>
      read(async () =>
        keepSound(new Uint8Array(await file.slice(0, MAX_SOUND_BYTES + 1).arrayBuffer())),
      ),
  };
}
