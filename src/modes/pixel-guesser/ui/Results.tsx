import type { VNode } from 'preact';
import { isValidPicture } from '../../../pixels';
import { galleryTab, Showcase, type ShowcaseItem } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import type { Drawn } from '../view';
import { wordingOf } from '../../../ui/phrases';
import type { PhaseProps } from './parts';

function itemsOf({ turn, artist, word, picture }: Drawn): ShowcaseItem[] {
  if (!word || (picture && !isValidPicture(picture))) return [];
  return [{ id: turn, seat: artist, picture, title: word, caption: wordingOf(word) }];
}

export function GuesserResults(props: PhaseProps<'pixelguesser-results'>): VNode {
  const { view, me, isOwner, player, send } = props;
  const items = view.gallery.flatMap(itemsOf);
  const hide = (turn: number, hidden: boolean) => send({ type: 'hide-drawing', turn, hidden });
  const content = (
    <Showcase items={items} me={me} player={player} onHide={isOwner ? hide : undefined} />
  );
  return <Results screen={props} extra={items.length > 0 && { ...galleryTab(), content }} />;
}
