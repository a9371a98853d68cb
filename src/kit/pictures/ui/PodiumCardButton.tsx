import type { VNode } from 'preact';
import type { KeptPodium } from '../../../storage/gallery';
import { Button } from '../../../ui';
import { podiumImage } from './images';
import { offerImage } from './sharing';
import { strings } from './strings';

/** Shares or saves the podium as an image. */
export const PodiumCardButton = ({ podium }: { podium: KeptPodium | null }): VNode | null =>
  podium && (
    <Button size="sm" icon="download" onClick={() => offerImage(podiumImage(podium), 'share')}>
      {strings().podiumCard}
    </Button>
  );
