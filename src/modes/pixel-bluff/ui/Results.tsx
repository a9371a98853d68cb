import type { VNode } from 'preact';
import type { KeptPodium } from '../../../storage/gallery';
import type { Scene } from '../../../kit/screens';
import { PictureResults, podiumOf } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import type { View } from '../view';
import { wordingOf } from '../../../ui/phrases';
import type { PhaseProps } from './Hall';
import { t } from './messages';

const GAME_TITLE = { id: 'title:pixel-bluff' };

export function podiumIn({ view, ...scene }: Scene<View>): KeptPodium | null {
  if (view.phase !== 'results') return null;
  return podiumOf(
    scene,
    GAME_TITLE,
    (seat) => view.exhibits.find(({ artist }) => artist === seat)?.picture,
  );
}

export function BluffResults(props: PhaseProps<'results'>): VNode {
  const { view } = props;
  if (view.exhibits.length === 0)
    return <Results screen={props} title={t.nothing} story={t.nothingHint} />;

  const items = view.exhibits.map(({ artist, picture, title }, id) => ({
    id,
    seat: artist,
    picture,
    title: title ?? GAME_TITLE,
    caption: title ? wordingOf(title) : t.hidden,
  }));
  return <PictureResults screen={props} items={items} podium={podiumIn(props)} />;
}
