import type { VNode } from 'preact';
import type { KeptPodium } from '../../../storage/gallery';
import type { Scene } from '../../../kit/screens';
import { galleryTab, PodiumCardButton, podiumOf, Showcase } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import type { View } from '../view';
import { wordingOf } from '../../../ui/phrases';
import type { PhaseProps } from './parts';
import { strings } from './strings';

const GAME_TITLE = { id: 'title:pixel-bluff' };

export const podiumIn = ({ view, ...scene }: Scene<View>): KeptPodium | null =>
  view.phase === 'results'
    ? podiumOf(
        scene,
        GAME_TITLE,
        (seat) => view.exhibits.find(({ artist }) => artist === seat)?.picture,
      )
    : null;

export function BluffResults(props: PhaseProps<'results'>): VNode {
  const { view, me, tv, isOwner, player, send } = props;
  const t = strings();
  if (view.exhibits.length === 0)
    return <Results screen={props} title={t.nothing} story={t.nothingHint} />;

  const items = view.exhibits.map(({ artist, picture, title }, id) => ({
    id,
    seat: artist,
    picture,
    title: title ?? GAME_TITLE,
    caption: title ? wordingOf(title) : t.hidden,
  }));
  const hide = (exhibit: number, hidden: boolean): unknown =>
    send({ type: 'hide', kind: 'picture', id: exhibit, hidden });
  const content = (
    <Showcase items={items} me={me} player={player} onHide={isOwner ? hide : undefined} />
  );
  return (
    <Results screen={props} extra={{ ...galleryTab(), content }}>
      {!tv && <PodiumCardButton podium={podiumIn(props)} />}
    </Results>
  );
}
