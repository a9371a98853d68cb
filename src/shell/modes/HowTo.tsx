import type { VNode } from 'preact';
import type { ModeUi } from '../../kit/screens';
import { PixelArt, preference, say } from '../../ui';

const played = preference<string[]>('played-modes', [], Array.isArray);

export const isNewTo = (mode: string): boolean => !played.value.includes(mode);

export function markPlayed(mode: string): void {
  if (isNewTo(mode)) played.value = [...played.value, mode];
}

export const HowTo = ({ ui }: { ui: ModeUi }): VNode => (
  <ol class="how-to">
    {ui.howTo.map(({ art, text }) => (
      <li key={text.en}>
        <PixelArt art={art} board={false} />
        {say(text)}
      </li>
    ))}
  </ol>
);
