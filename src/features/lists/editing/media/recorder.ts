// Records from the microphone, in a format that every phone plays.
import { MAX_RECORDING_SECONDS } from '../../../../words/media';
import { WAV_RATE, wavOf } from './wav';

export type MicrophoneProblem = 'refused' | 'noMicrophone' | 'busy' | 'insecure' | 'noRecorder';

/** Plain `audio/mp4` may be Opus, which iPhones before iOS 18.4 do not play. */
const AAC = 'audio/mp4;codecs=mp4a.40.2';

export async function openMicrophone(): Promise<MediaStream | MicrophoneProblem> {
  if (!isSecureContext) return 'insecure';
  if (!navigator.mediaDevices || !('MediaRecorder' in window)) return 'noRecorder';
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  } catch (error) {
    const { name } = error as Error;
    if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
    return name === 'NotFoundError' ? 'noMicrophone' : 'busy';
  }
}

export const closeMicrophone = (stream: MediaStream): void =>
  stream.getTracks().forEach((track) => track.stop());

/** Until `stop` is aborted or the time is up. Null if nothing could be heard. */
export async function record(stream: MediaStream, stop: AbortSignal): Promise<Uint8Array | null> {
  const hasAac = MediaRecorder.isTypeSupported(AAC);
  const recorder = new MediaRecorder(
    stream,
    hasAac ? { mimeType: AAC, audioBitsPerSecond: 64_000 } : {},
  );
  const blob = await new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.start();
    stop.onabort = () => recorder.stop();
    setTimeout(() => recorder.stop(), 1000 * MAX_RECORDING_SECONDS);
  });
  const sound = await new OfflineAudioContext(1, 1, WAV_RATE).decodeAudioData(
    await blob.arrayBuffer(),
  );
  // Made in any case, since it tells whether the microphone was muted.
  const wav = wavOf(sound.getChannelData(0));
  return wav && hasAac ? new Uint8Array(await blob.arrayBuffer()) : wav;
}
