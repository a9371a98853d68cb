import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Fault } from './wording';
import { t } from './messages';

const LOOK_EVERY_MS = 120;

interface ScannerProps {
  /** Hears each text once for as long as it stays in view. */
  onText(text: string): void;
  onOpen?(): void;
  onFault(fault: Fault): void;
}

function cameraFault(error: unknown): Fault {
  if (!isSecureContext) return 'camera-insecure';
  return (error as Error).name === 'NotAllowedError' ? 'camera-refused' : 'camera-missing';
}

async function scan(video: HTMLVideoElement, hear: () => ScannerProps, signal: AbortSignal) {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 } },
  });
  try {
    video.srcObject = stream;
    if (!signal.aborted) hear().onOpen?.();
    const { default: decode } = await import('qr/decode.js');
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    const look = (): string | null => {
      try {
        [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
        context.drawImage(video, 0, 0);
        return decode(context.getImageData(0, 0, canvas.width, canvas.height));
      } catch {
        return null;
      }
    };
    let last: string | null = null;
    while (!signal.aborted) {
      if (!stream.active) throw new Error('The camera stopped');
      const text = look();
      if (text && text !== last) hear().onText((last = text));
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    stream.getTracks().forEach((track) => track.stop());
  }
}

/** Holds the camera for as long as it is rendered. */
export function Scanner(props: ScannerProps): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const stop = new AbortController();
    scan(video.current!, () => latest.current, stop.signal).catch((error) => {
      if (!stop.signal.aborted) latest.current.onFault(cameraFault(error));
    });
    return () => stop.abort();
  }, []);
  return (
    <div class="pair-camera" role="img" aria-label={t.camera}>
      <video ref={video} autoplay muted playsInline aria-hidden />
    </div>
  );
}
