import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ModeUi } from '../../kit/screens';
import { Button, PixelArt, say } from '../../ui';
import { strings as playStrings } from '../../shell/match/strings';
import { strings } from './strings';

/** The rules, a line at a time, above a first game that is already running. */
export function Tips({ ui, onDone }: { ui: ModeUi; onDone(): void }): VNode {
  const [index, setIndex] = useState(0);
  const { art, text } = ui.howTo[index]!;
  const isLast = index === ui.howTo.length - 1;
  return (
    <aside class="tips" aria-label={playStrings().howTo}>
      <PixelArt art={art} board={false} size={1.75} />
      <p aria-live="polite">{say(text)}</p>
      <Button
        variant="ghost"
        icon={isLast ? 'check' : 'next'}
        label={isLast ? playStrings().gotIt : strings().nextTip}
        onClick={isLast ? onDone : () => setIndex(index + 1)}
      />
    </aside>
  );
}
