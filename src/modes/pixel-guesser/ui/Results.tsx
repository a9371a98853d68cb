import type { VNode } from 'preact';
import { isValidPicture } from '../../../pixels';
import type { HideAction } from '../../../kit/hiding';
import { PictureResults, type ShowcaseItem } from '../../../kit/pictures/ui';
import type { Drawn } from '../view';
import { wordingOf } from '../../../ui/phrases';
import type { PhaseProps } from './parts';

function itemsOf({ turn, artist, word, picture }: Drawn): ShowcaseItem[] {
  if (!word || (picture && !isValidPicture(picture))) return [];
  return [{ id: turn, seat: artist, picture, title: word, caption: wordingOf(word) }];
}

export function GuesserResults(props: PhaseProps<'pixelguesser-results'>): VNode {
  const send = ({ id, hidden }: HideAction) =>
    props.send({ type: 'hide-drawing', turn: id, hidden });
  return <PictureResults screen={{ ...props, send }} items={props.view.gallery.flatMap(itemsOf)} />;
}
