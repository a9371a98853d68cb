// WebKit keeps the display on for a video that has sound, is not muted and does not loop. This one
// is two seconds of black and silence.
import { onEveryTap } from '../../ui';
import videoUrl from './wake-video.mp4?url';

const REWIND_AT_SECONDS = 1;

export async function playWakeVideo(until: AbortSignal): Promise<void> {
  // Safari asks for a video in ranges, which the offline cache does not serve.
  const file = await (await fetch(videoUrl)).blob();
  if (until.aborted) return;
  // So that it stops nobody's music, and the mute switch still silences the games.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';

  const video = document.createElement('video');
  video.setAttribute('playsinline', '');
  video.ariaHidden = 'true';
  video.style.cssText = 'position:fixed;inset:0;width:1px;height:1px;pointer-events:none';
  video.src = URL.createObjectURL(file);
  document.body.append(video);

  // The first start needs a tap, and hiding the page pauses it.
  const play = (): void => void (video.paused && !document.hidden && video.play().catch(() => {}));
  play();
  onEveryTap(play, until);
  document.addEventListener('visibilitychange', play, { signal: until });
  video.onended = play;
  video.ontimeupdate = () => video.currentTime > REWIND_AT_SECONDS && (video.currentTime = 0);
  until.addEventListener('abort', () => {
    video.onended = null;
    video.pause();
    video.remove();
    URL.revokeObjectURL(video.src);
  });
}
