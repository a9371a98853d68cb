import type { VNode } from 'preact';
import { Button, toast } from '../../../ui';
import type { FileId } from '../../../words/media';
import { useFile } from './files';
import { t } from './messages';

let player: HTMLAudioElement | undefined;

/** One element plays all recordings, because Safari lets it play by itself once it has been tapped. */
export function playRecording(url: string, onEnded?: () => void): Promise<void> {
  player ??= new Audio();
  player.onended = onEnded ?? null;
  player.src = url;
  return player.play();
}

export const stopRecording = (): void => player?.pause();

export function SoundButton({ sound }: { sound: FileId }): VNode {
  const url = useFile(sound);
  const play = (): void =>
    void playRecording(url!).catch(({ name }) => name !== 'AbortError' && toast(t.unplayable));
  return <Button variant="ghost" icon="sound" label={t.play} disabled={!url} onClick={play} />;
}
