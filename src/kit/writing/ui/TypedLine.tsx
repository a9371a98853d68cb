import type { VNode } from 'preact';
import type { Phrase, SeatId } from '../../../engine';
import { graphemes } from '../../../text/characters';
import { stillJoined } from '../../../text/joining';
import { Icon, isHidden } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { useUnveiling } from '../../phases/ui';
import { t } from './messages';

interface TypedLineProps {
  /** Null while the owner hides it. */
  line: Phrase | null;
  /** The author, whom this device may have hidden. */
  seat?: SeatId | null;
  /** How much of it is there, from 0 to 1. */
  share?: number;
}

/** A line that appears letter by letter. */
export function TypedLine({ line, seat, share = 1 }: TypedLineProps): VNode {
  const shown = useUnveiling(share, 'square');
  if (line === null || isHidden(seat ?? -1)) {
    return (
      <i class="typed-line">
        <Icon name="eye-off" /> {t.hidden}
      </i>
    );
  }
  const letters = graphemes(wordingOf(line));
  const typed = Math.floor(shown * letters.length);
  const [there, toCome] = stillJoined([
    letters.slice(0, typed).join(''),
    letters.slice(typed).join(''),
  ]);
  return (
    <bdi class="typed-line">
      {there}
      {typed < letters.length && <span class="typed-to-come">{toCome}</span>}
    </bdi>
  );
}
