import type { VNode } from 'preact';
import { chainImage, dateOf } from '../../kit/pictures/ui';
import type { KeptChain } from '../../storage/gallery';
import { Button, Card, PixelArt } from '../../ui';
import { wordingOf } from '../../ui/phrases';
import { ImageButtons } from './ShareButtons';
import { t } from './messages';

export function ChainTile({ kept, onDelete }: { kept: KeptChain; onDelete(): void }): VNode {
  return (
    <Card title={wordingOf(kept.title)} class="gallery-podium">
      <ol class="gallery-chain">
        {kept.steps.map(({ name, work }, index) => (
          <li key={index}>
            {typeof work === 'string' ? (
              <PixelArt board art={work} />
            ) : (
              <p dir="auto">{wordingOf(work)}</p>
            )}
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
      <div class="row">
        <p class="muted">{dateOf(kept.keptAt)}</p>
        <ImageButtons image={() => chainImage(kept)} />
        <Button variant="danger" icon="trash" label={t.delete} onClick={onDelete} />
      </div>
    </Card>
  );
}
