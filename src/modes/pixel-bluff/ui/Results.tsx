import type { VNode } from 'preact';
import type { KeptPodium } from '../../../storage/gallery';
import { PictureResults, podiumOf } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import type { ShownMatch } from '../../../kit/screens';
import type { View } from '../view';
import type { PhaseProps } from './Hall';
import { t } from './messages';

const GAME_TITLE = { id: 'title:pixel-bluff' };

export const podiumIn = ({ view, ...shown }: ShownMatch<View>): KeptPodium | null =>
  view.phase === 'results' ? podiumOf(shown, GAME_TITLE, view.exhibits) : null;

export function BluffResults(props: PhaseProps<'results'>): VNode {
  const items = props.view.exhibits.map(({ title, ...exhibit }, id) => {
    return { ...exhibit, id, title: title ?? GAME_TITLE, caption: title ? undefined : t.hidden };
  });
  if (items.length === 0) return <Results screen={props} title={t.nothing} story={t.nothingHint} />;
  return <PictureResults screen={props} items={items} podium={podiumIn(props)} />;
}
