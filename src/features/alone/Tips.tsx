import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ModeUi } from '../../kit/screens';
import { Button, PixelArt } from '../../ui';
import { t } from './messages';
import { t as matchText } from '../../shell/match/messages';

/** The rules, a line at a time, above a first game that is already running. */
export function Tips({ ui, onDone }: { ui: ModeUi; onDone(): void }): VNode {
  const [index, setIndex] = useState(0);
  const { art, lines } = ui.howTo;
  const isLast = index === art.length - 1;
  return (
    <aside class="tips" aria-label={matchText.howTo}>
      <PixelArt art={art[index]!} board={false} size={1.75} />
      <p aria-live="polite">{lines()[index]}</p>
      <Button
        variant="ghost"
        icon={isLast ? 'check' : 'next'}
        label={isLast ? matchText.gotIt : t.nextTip}
        onClick={isLast ? onDone : () => setIndex(index + 1)}
      />
    </aside>
  );
}
