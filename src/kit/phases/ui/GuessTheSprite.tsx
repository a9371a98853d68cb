import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Random } from '../../../engine';
import { spritePhrase } from '../../../pixels/phrasebook';
import { SPRITES } from '../../../pixels/sprites';
import { PixelArt } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { t } from './messages';
import { useElapsed, usePartOf } from './unveiling';

const PAINTING_MS = 8000;
const ANSWER_FROM_MS = 10_000;
const SPRITE_MS = 13_000;

interface GuessTheSpriteProps {
  matchId: string;
  startsAt: number;
  now(): number;
}

/** A pastime for those who are done or only watch. It gives nothing of the match away. */
export function GuessTheSprite({ matchId, startsAt, now }: GuessTheSpriteProps): VNode {
  const sprites = useMemo(
    () => Random.from(`${matchId}:${startsAt}`).shuffled(SPRITES),
    [startsAt],
  );
  const elapsedMs = useElapsed(startsAt, now, Infinity);
  const { id, picture } = sprites[Math.floor(elapsedMs / SPRITE_MS) % sprites.length]!;
  const ms = elapsedMs % SPRITE_MS;
  const isSolved = ms >= ANSWER_FROM_MS;
  return (
    <figure class="guess-the-sprite">
      <figcaption>{t.guess}</figcaption>
      <PixelArt art={usePartOf(picture, ms / PAINTING_MS)!} />
      <b key={isSolved} class="pop-in">
        {isSolved ? wordingOf(spritePhrase(id)) : '?'}
      </b>
    </figure>
  );
}
