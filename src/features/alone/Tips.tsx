import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ModeUi } from '../../kit/screens';
import { Button, PixelArt } from '../../ui';
import { strings as playStrings } from '../../shell/match/strings';
import { strings } from './strings';

/** The rules, a line at a time, above a first game that is already running. */
export function Tips({ ui, onDone }: { ui: ModeUi; onDone(): void }): VNode {
  const [index, setIndex] = useState(0);
  const { art, lines } = ui.howTo;
  const isLast = index === art.length - 1;
  return (
    <aside class="tips" aria-label={playStrings().howTo}>
      <PixelArt art={art[index]!} board={false} size={1.75} />
      <p aria-live="polite">{lines()[index]}</p>
      <Button
        variant="ghost"
        icon={isLast ? 'check' : 'next'}
        label={isLast ? playStrings().gotIt : strings().nextTip}
        onClick={isLast ? onDone : () => setIndex(index + 1)}
      />
    </aside>
  );
}
