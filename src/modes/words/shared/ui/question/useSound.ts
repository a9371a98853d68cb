import { useEffect, useRef, useState } from 'preact/hooks';
import { playRecording, stopRecording, useFile } from '../../../../../kit/media/ui';
import { muted } from '../../../../../ui';
import type { FileId } from '../../../../../words/media';
import { speak, stopSpeaking, voiceOf } from '../../../../../kit/speech/ui';

/** The sound of a new question comes first. */
const PLAYS_AFTER_MS = 250;
const REPEATS_AFTER_MS = 1500;

export interface Sound {
  play(): void;
  /** It cannot be played yet. */
  isLoading: boolean;
  /** `silent` has not played by itself, since the device is muted or wants a tap first. */
  problem: 'silent' | 'unable' | null;
}

/** A recording, or without one a voice that says `text`. It plays by itself so many `times`. */
export function useSound(
  sound: FileId | undefined,
  text: string,
  lang: string | null,
  times: number,
): Sound {
  const file = useFile(sound);
  const [isUnplayable, setUnplayable] = useState(false);
  const [failure, setFailure] = useState<Sound['problem']>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const url = sound && !isUnplayable ? file : null;
  const source = url === null ? voiceOf(text ? lang : null) : url;

  function play(left: number): void {
    clearTimeout(timer.current);
    if (!source) return;
    const again = (): void => {
      if (left > 1 && timer.current) timer.current = setTimeout(play, REPEATS_AFTER_MS, left - 1);
    };
    const isRecording = typeof source === 'string';
    (isRecording ? playRecording(source, again) : speak(text, source, again)).then(
      () => setFailure(null),
      ({ name }: DOMException) => {
        if (name === 'NotAllowedError') setFailure('silent');
        else if (name === 'AbortError') return;
        else if (isRecording) setUnplayable(true);
        else setFailure('unable');
      },
    );
  }

  const isMuted = muted.value;
  const playsItself = !!source && times > 0 && !isMuted;
  useEffect(() => {
    if (playsItself) timer.current = setTimeout(play, PLAYS_AFTER_MS, times);
    return () => {
      clearTimeout(timer.current);
      timer.current = undefined;
    };
  }, [playsItself, url]);
  useEffect(
    () => () => {
      stopSpeaking();
      stopRecording();
    },
    [],
  );

  return {
    play: () => play(1),
    isLoading: source === undefined,
    problem: source === null ? 'unable' : (failure ?? (isMuted ? 'silent' : null)),
  };
}
