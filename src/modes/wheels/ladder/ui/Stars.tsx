import type { VNode } from 'preact';
import { STAR } from '../../ui/art';
import { Art } from '../../ui/parts';
import { STAR_CROWNS } from '../progress';
import { t } from './messages';

export function Stars({ count }: { count: number }): VNode {
  return (
    <span
      class="wheels-ladder-stars"
      role="img"
      aria-label={t.stars({ stars: count, of: STAR_CROWNS.length })}
    >
      {STAR_CROWNS.map((_, star) => (
        <Art
          key={star}
          art={STAR}
          size={21}
          class={star < count ? 'wheels-ladder-earned' : undefined}
        />
      ))}
    </span>
  );
}
