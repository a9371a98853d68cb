// The museum in which a picture hangs while it is lied about.
import type { ComponentChildren, VNode } from 'preact';
import type { Phrase } from '../../../engine';
import { classes, HidePictureButton, nameOf, PlayerName } from '../../../ui';
import { PaintedPicture } from '../../../kit/drawing/ui';
import { PhaseHead } from '../../../kit/phases/ui';
import type { ScreenProps } from '../../../kit/screens';
import { TypedLine } from '../../../kit/writing/ui';
import type { Action } from '../state';
import type { ShowView, View, ViewOf } from '../view';
import { HideMenu, type HideMenuProps } from './HideMenu';
import { t } from './messages';

export type PhaseProps<Phase extends View['phase']> = ScreenProps<ViewOf<Phase>, Action>;
type PaintingProps = HideMenuProps & { share?: number };

export const pictureNumber = ({ exhibit, exhibitCount }: ShowView): string =>
  t.picture({ picture: exhibit + 1, pictures: exhibitCount });

export const Plaque = (props: { line: Phrase; class?: string }): VNode => (
  <p class={classes('bluff-plaque', props.class)}>
    <TypedLine line={props.line} />
  </p>
);

/** The picture on show, in its frame, with its artist's name. */
export function Painting({ screen, share, titles }: PaintingProps): VNode {
  const { view, me, tv, isOwner, player } = screen;
  const { picture, artist } = view;
  const label = t.pictureBy({ name: nameOf(player(artist)) });
  return (
    <figure class="bluff-painting">
      <div class="bluff-frame">
        <PaintedPicture picture={picture} seat={artist} share={share} label={label} />
      </div>
      <figcaption>
        <PlayerName player={player(artist)} you={artist === me} avatar />
        {/* It closes when another title takes the place of the one that was meant. */}
        {isOwner && <HideMenu key={titles?.[0]?.id} screen={screen} titles={titles} />}
        {!isOwner && !tv && picture && <HidePictureButton picture={picture} />}
      </figcaption>
    </figure>
  );
}

interface HallProps extends PaintingProps {
  heading: string;
  timer?: 'quiet' | 'urgent';
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** The painting, and beside or under it what is said about it. */
export const Hall = ({ heading, timer, foot, children, ...painting }: HallProps): VNode => (
  <>
    <PhaseHead screen={painting.screen} timer={timer}>
      {heading}
    </PhaseHead>
    <div class="bluff-hall">
      <div class="bluff-wall">
        <Painting {...painting} />
      </div>
      <div class="bluff-side">{children}</div>
    </div>
    {foot && <div class="phase-foot">{foot}</div>}
  </>
);
