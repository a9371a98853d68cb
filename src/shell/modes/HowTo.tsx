import type { VNode } from 'preact';
import type { ModeUi } from '../../kit/screens';
import { PixelArt, preference } from '../../ui';

const played = preference<string[]>('played-modes', [], Array.isArray);

export const isNewTo = (mode: string): boolean => !played.value.includes(mode);

export function markPlayed(mode: string): void {
  if (isNewTo(mode)) played.value = [...played.value, mode];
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
