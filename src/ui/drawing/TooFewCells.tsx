import type { VNode } from 'preact';
import { t } from './messages';
import { MIN_PAINTED } from '../../pixels/picture';

/** Tells an artist in `leftOut(drawing)` why their picture is missing. */
export function TooFewCells(): VNode {
  return <p class="banner tone-warning">{t.leftOut({ minPainted: MIN_PAINTED })}</p>;
}
