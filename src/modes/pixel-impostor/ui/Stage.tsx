// What every phase shows: the picture between the curtains, and the cast with their colours.
import type { ComponentChildren, VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { HideButton } from '../../../kit/hiding/ui';
import { PhaseHead } from '../../../kit/phases/ui';
import type { ScreenProps } from '../../../kit/screens';
import { themePhrase } from '../../../pixels/words';
import {
  classes,
  isHidden,
  isPictureHidden,
  PixelArt,
  PlayerName,
  PlayerPicture,
} from '../../../ui';
import { colourName } from '../../../ui/drawing/Palette';
import { wordingOf } from '../../../ui/phrases';
import { colourOf, pictureOf, type Action, type Stroke } from '../state';
import type { View, ViewOf } from '../view';
import { t } from './messages';

export type PhaseProps<Name extends View['phase'] = View['phase']> = ScreenProps<
  ViewOf<Name>,
  Action
>;

export const categoryOf = ({ theme }: View): string =>
  t.category({ category: wordingOf(themePhrase(theme)) });

export const visible = (strokes: Stroke[]): Stroke[] =>
  strokes.filter(({ seat }) => !isHidden(seat));

interface EaselProps {
  view: View;
  /** Left out, all. */
  strokes?: Stroke[];
  /** Everyone else's cells are dimmed. */
  lit?: SeatId | null;
}

export function Easel({ view, strokes = view.strokes, lit = null }: EaselProps): VNode {
  const { players, hidden } = view;
  if (hidden || isPictureHidden(pictureOf(view.strokes, players)))
    return <PlayerPicture picture={null} />;
  const own = visible(strokes).filter(({ seat }) => seat === lit);
  return (
    <div class="impostor-easel">
      <PixelArt board marked art={pictureOf(visible(strokes), players)} label={t.picture} />
      {lit !== null && <PixelArt marked art={pictureOf(own, players)} class="impostor-lit" />}
    </div>
  );
}

export function Swatch({ view, seat }: { view: View; seat: SeatId }): VNode {
  const colour = colourOf(seat, view.players);
  return (
    <PixelArt marked art={colour.toString(16)} label={colourName(colour)} class="impostor-swatch" />
  );
}

interface StageProps {
  screen: PhaseProps;
  heading: string;
  timer?: 'quiet' | 'urgent';
  /** What stands on the stage. */
  children: ComponentChildren;
  /** Left out, the cast. */
  seats?: SeatId[];
  lit?: SeatId | null;
  /** Makes the players buttons. */
  onPick?(seat: SeatId): void;
  /** What stands after a player's name. */
  noteOn?(seat: SeatId): ComponentChildren;
  foot?: ComponentChildren;
}

export function Stage({
  screen,
  heading,
  timer,
  lit,
  onPick,
  noteOn,
  ...props
}: StageProps): VNode {
  const { view, player, me, tv } = screen;
  const { seats = view.cast } = props;
  const Tile = onPick && !tv ? 'button' : 'div';
  const picture = view.phase === 'drawing' ? null : pictureOf(view.strokes, view.players);
  return (
    <div class={classes('impostor-stage', seats.length > 6 && 'impostor-crowd')}>
      <PhaseHead screen={screen} timer={timer}>
        <p class="phase-label">
          {t.round(view)} · {categoryOf(view)}
        </p>
        <h2 key={heading} class="pop-in" aria-live="polite">
          {heading}
        </h2>
      </PhaseHead>
      <div class="impostor-boards">
        <div class="impostor-centre">{props.children}</div>
      </div>
      <ul class="impostor-cast phase-list" aria-label={t.players} tabIndex={0}>
        {seats.map((seat) => (
          <li
            key={seat}
            class={classes(seat === lit && 'impostor-on', seat === me && 'impostor-me')}
          >
            <Tile
              {...(Tile === 'button' && {
                'aria-pressed': seat === lit,
                onClick: () => onPick?.(seat),
              })}
            >
              <Swatch view={view} seat={seat} />
              <PlayerName player={player(seat)} you={seat === me} />
              {noteOn?.(seat)}
            </Tile>
          </li>
        ))}
      </ul>
      <div class="phase-foot">{props.foot}</div>
      {view.strokes.length > 0 && (
        <div class="impostor-hide">
          <HideButton
            screen={screen}
            kind="picture"
            id={view.id}
            hidden={view.hidden}
            picture={picture}
          />
        </div>
      )}
    </div>
  );
}
