import type { VNode } from 'preact';
import { dateOf, podiumImage } from '../../kit/pictures/ui';
import { EMPTY_PICTURE } from '../../pixels/picture';
import type { KeptPodium } from '../../storage/gallery';
import { Button, Card, PixelArt } from '../../ui';
import { wordingOf } from '../../ui/phrases';
import { ImageButtons } from './ShareButtons';
import { t } from './messages';

export function PodiumTile({ kept, onDelete }: { kept: KeptPodium; onDelete(): void }): VNode {
  return (
    <Card title={wordingOf(kept.title)} class="gallery-podium">
      <ol class="gallery-steps">
        {kept.steps.map(({ place, name, picture }, index) => (
          <li key={index} class={`place-${place}`}>
            <PixelArt board art={picture ?? EMPTY_PICTURE} />
            <bdi>{name}</bdi>
            <b>{place}</b>
          </li>
        ))}
      </ol>
      <div class="row">
        <p class="muted">{dateOf(kept.keptAt)}</p>
        <ImageButtons image={() => podiumImage(kept)} />
        <Button variant="danger" icon="trash" label={t.delete} onClick={onDelete} />
      </div>
    </Card>
  );
}
