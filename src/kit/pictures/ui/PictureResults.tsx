import type { ComponentChildren, VNode } from 'preact';
import type { KeptPodium } from '../../../storage/gallery';
import { Button } from '../../../ui';
import { Results, type ResultsProps } from '../../results/ui';
import { podiumImage } from './images';
import { t } from './messages';
import { offerImage } from './sharing';
import { Showcase, type ShowcaseProps } from './Showcase';

interface PictureResultsProps extends ResultsProps, Partial<ShowcaseProps> {
  screen: ResultsProps['screen'] & ShowcaseProps['screen'];
  /** Shown over the pictures. */
  intro?: ComponentChildren;
  /** Offered as an image to share or save. */
  podium?: KeptPodium | null;
}

/** The results of a drawing game, with its pictures, unless it has an `extra` of its own. */
export function PictureResults({
  intro,
  podium,
  items = [],
  ...props
}: PictureResultsProps): VNode {
  const content = (
    <>
      {intro}
      <Showcase {...props} items={items} />
    </>
  );
  return (
    <Results extra={items.length > 0 && { name: t.gallery, icon: 'picture', content }} {...props}>
      {podium && !props.screen.tv && (
        <Button size="sm" icon="download" onClick={() => offerImage(podiumImage(podium), 'share')}>
          {t.podiumCard}
        </Button>
      )}
    </Results>
  );
}
