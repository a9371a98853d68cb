import type { VNode } from 'preact';
import type { ModeUi } from '../../kit/screens';
import { PixelArt, preference } from '../../ui';

/** The modes that this device has played, the latest last. */
export const playedModes = preference<string[]>('played-modes', [], Array.isArray);

export const isNewTo = (mode: string): boolean => !playedModes.value.includes(mode);

export function markPlayed(mode: string): void {
  playedModes.value = [...playedModes.value.filter((other) => other !== mode), mode];
}

export const HowTo = ({ ui }: { ui: ModeUi }): VNode => (
  <ol class="how-to">
    {ui.howTo.lines().map((line, index) => (
      <li key={index}>
        <PixelArt art={ui.howTo.art[index]!} board={false} />
        {line}
      </li>
    ))}
  </ol>
);
