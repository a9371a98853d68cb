import type { ComponentChildren, VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Avatar, classes, HidePictureButton, Icon, nameOf, PlayerName, Timer } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { PaintedPicture } from '../../../kit/phases/ui';
import type { Action } from '../state';
import type { ShowView, View, ViewOf } from '../view';
import { Hiding, type ShownTitle } from './Hiding';
import { strings } from './strings';

export type PhaseProps<Phase extends View['phase']> = ScreenProps<ViewOf<Phase>, Action>;
type ShowProps = ScreenProps<ShowView, Action>;

/** The picture on show, in its frame, with its artist's name. */
export function Painting(props: ShowProps & { share?: number; titles?: ShownTitle[] }): VNode {
  const { view, me, tv, isOwner, player, share, titles } = props;
  const { picture, artist } = view;
  const t = strings();
  return (
    <figure class="bluff-painting">
      <div class="bluff-frame">
        <PaintedPicture
          picture={picture}
          seat={artist}
          share={share}
          label={t.pictureBy(nameOf(player(artist)))}
        />
      </div>
      <figcaption>
        <PlayerName player={player(artist)} you={artist === me} avatar />
        {isOwner ? (
          // It closes when another title takes the place of the one that was meant.
          <Hiding key={titles?.[0]?.id} screen={props} titles={titles} />
        ) : (
          !tv && picture && <HidePictureButton picture={picture} />
        )}
      </figcaption>
    </figure>
  );
}

interface HallProps {
  screen: ShowProps;
  heading: string;
  timer?: 'quiet' | 'urgent';
  share?: number;
  titles?: ShownTitle[];
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The painting, and beside or under it what is said about it. */
export function Hall(props: HallProps): VNode {
  const { screen, heading, timer, share, titles, footer, children } = props;
  const { startsAt, endsAt } = screen.view;
  return (
    <>
      <div class="scene-head">
        <h2>{heading}</h2>
        {timer && (
          <Timer
            endsAt={endsAt}
            now={screen.now}
            totalMs={endsAt - startsAt}
            quiet={timer === 'quiet'}
          />
        )}
      </div>
      <div class="bluff-hall">
        <div class="bluff-wall">
          <Painting {...screen} share={share} titles={titles} />
        </div>
        <div class="bluff-side">{children}</div>
      </div>
      {footer && <div class="scene-foot">{footer}</div>}
    </>
  );
}

/** Who has acted, and who is still thinking. */
export function Faces(props: {
  asked: SeatId[];
  done: SeatId[];
  player: ShowProps['player'];
}): VNode {
  const { asked, done, player } = props;
  return (
    <p class="bluff-faces">
      {asked.map((seat) => (
        <span
          key={seat}
          class={classes(done.includes(seat) && 'bluff-done')}
          title={nameOf(player(seat))}
        >
          <Avatar player={player(seat)} />
          {done.includes(seat) && <Icon name="check" label={nameOf(player(seat))} class="pop-in" />}
        </span>
      ))}
    </p>
  );
}
