import type { VNode } from 'preact';
import type { KeptPodium } from '../../../storage/gallery';
import { Icon, isHidden, PlayerName } from '../../../ui';
import { PictureResults, podiumOf } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import type { ShownMatch } from '../../../kit/screens';
import { TypedLine } from '../../../kit/writing/ui';
import type { LikedLie } from '../state';
import type { View } from '../view';
import type { PhaseProps } from './Hall';
import { t } from './messages';

const GAME_TITLE = { id: 'title:pixel-bluff' };

export const podiumIn = ({ view, ...shown }: ShownMatch<View>): KeptPodium | null =>
  view.phase === 'results' ? podiumOf(shown, GAME_TITLE, view.exhibits) : null;

function Liked({ lie, screen }: { lie: LikedLie; screen: PhaseProps<'results'> }): VNode {
  return (
    <div class="bluff-liked">
      <TypedLine line={lie.text} seat={lie.liars.find(isHidden)} />
      {lie.liars.map((seat) => (
        <PlayerName key={seat} player={screen.player(seat)} you={seat === screen.me} avatar />
      ))}
      <b role="img" aria-label={t.likes({ count: lie.likes })}>
        <Icon name="heart" /> {lie.likes}
      </b>
    </div>
  );
}

/** More lies than this that tie are no longer an honour, and would crowd the pictures out. */
const MOST_HONOURED = 2;

function Funniest(screen: PhaseProps<'results'>): VNode | null {
  const lies = screen.view.exhibits.flatMap(({ liked }) => liked);
  const most = Math.max(...lies.map(({ likes }) => likes));
  const best = lies.filter(({ likes }) => likes === most).slice(0, MOST_HONOURED);
  if (best.length === 0) return null;
  return (
    <div class="bluff-funniest pop-in">
      <h3>{t.funniest({ count: best.length })}</h3>
      {best.map((lie, at) => (
        <Liked key={at} lie={lie} screen={screen} />
      ))}
    </div>
  );
}

export function BluffResults(props: PhaseProps<'results'>): VNode {
  const items = props.view.exhibits.map(({ title, liked, ...exhibit }, id) => ({
    ...exhibit,
    id,
    title: title ?? GAME_TITLE,
    caption: title ? undefined : t.hidden,
    details: liked.map((lie, at) => <Liked key={at} lie={lie} screen={props} />),
  }));
  if (items.length === 0) return <Results screen={props} title={t.nothing} story={t.nothingHint} />;
  return (
    <PictureResults
      screen={props}
      intro={<Funniest {...props} />}
      items={items}
      podium={podiumIn(props)}
    />
  );
}
