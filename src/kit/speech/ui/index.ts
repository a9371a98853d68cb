// This device's voices.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { muted, toast } from '../../../ui';
import { chooseVoice, localeOf, mayBeMissing } from './voices';
import { t } from './messages';

/** Chrome lists its voices a moment after it is first asked. A device without any never does. */
const VOICES_WITHIN_MS = 1000;
/** Before its first tap, Safari neither speaks nor says that it will not. */
const STARTS_WITHIN_MS = 3000;

const voices = signal<SpeechSynthesisVoice[] | undefined>();
let isWatching = false;

function watchVoices(): void {
  isWatching = true;
  const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  const read = (): void => void (voices.value = speech?.getVoices() ?? []);
  speech?.addEventListener?.('voiceschanged', read);
  if (speech?.getVoices().length === 0) setTimeout(read, VOICES_WITHIN_MS);
  else read();
}

/** Null if the device has none for that language, and undefined until that is known. */
export function voiceOf(lang: string | null): SpeechSynthesisVoice | null | undefined {
  if (!isWatching) watchVoices();
  if (!lang) return null;
  return voices.value && (chooseVoice(voices.value, lang, navigator.languages) ?? null);
}

let hasWarned = false;

/** Resolves once the voice has begun. Rejects as `HTMLMediaElement.play` does. */
export function speak(
  text: string,
  voice: SpeechSynthesisVoice,
  onEnded?: () => void,
): Promise<void> {
  if (!hasWarned && mayBeMissing(voice, navigator.languages)) {
    hasWarned = true;
    toast(t.voiceMissing);
  }
  speechSynthesis.cancel();
  return new Promise((resolve, reject) => {
    const fail = (error: string): void => {
      const isStopped = error === 'canceled' || error === 'interrupted';
      const name = error === 'not-allowed' ? 'NotAllowedError' : 'NotSupportedError';
      reject(new DOMException(error, isStopped ? 'AbortError' : name));
    };
    setTimeout(fail, STARTS_WITHIN_MS, 'not-allowed');
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), {
        voice,
        lang: localeOf(voice.lang)!.baseName,
        onstart: () => resolve(),
        onend: onEnded,
        onerror: ({ error }: SpeechSynthesisErrorEvent) => fail(error),
      }),
    );
  });
}

export const stopSpeaking = (): void => globalThis.speechSynthesis?.cancel();

/** Says each text as it comes, in a voice for its language. Without such a voice it stays silent. */
export function useVoice(text: string | null, language: string): void {
  const voice = voiceOf(text ? language : null);
  useEffect(() => {
    if (!text || !voice || muted.value) return;
    speak(text, voice).catch(() => {});
    return stopSpeaking;
  }, [text, !voice, muted.value]);
}
