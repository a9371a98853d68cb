import type { VNode } from 'preact';
import { isValidPicture } from '../../../pixels';
import { PictureResults, type ShowcaseItem } from '../../../kit/pictures/ui';
import type { Drawn } from '../view';
import type { PhaseProps } from './parts';

function itemsOf({ turn, artist, word, picture }: Drawn): ShowcaseItem[] {
  if (!word || (picture && !isValidPicture(picture))) return [];
  return [{ id: turn, seat: artist, picture, title: word }];
}

export function GuesserResults(props: PhaseProps<'pixelguesser-results'>): VNode {
  return <PictureResults screen={props} items={props.view.gallery.flatMap(itemsOf)} />;
}
