import type { VNode } from 'preact';
import { strings } from './strings';

/** Tells an artist in `leftOut(drawing)` why their picture is missing. */
export function TooFewCells(): VNode {
  return <p class="banner tone-warning">{strings().leftOut}</p>;
}
