import type { VNode } from 'preact';
import { PixelArt } from '../../../../../ui';
import { HEART_ART, LOST_HEART_ART } from './pictures';
import { t } from '../messages';

export function Hearts({ lives, max }: { lives: number; max: number }): VNode {
  return (
    <div class="words-hearts" role="img" aria-label={t.lives({ lives })}>
      {Array.from({ length: max }, (_, heart) =>
        heart < lives ? (
          <PixelArt key={heart} art={HEART_ART} class="words-heart" />
        ) : (
          <PixelArt key={heart} art={LOST_HEART_ART} class="words-heart-lost" />
        ),
      )}
    </div>
  );
}
