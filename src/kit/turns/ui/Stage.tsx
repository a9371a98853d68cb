import type { ComponentChildren, VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { classes, Icon, PlayerName } from '../../../ui';
import type { HideAction } from '../../hiding';
import { HideButton } from '../../hiding/ui';
import type { Progress, Timed } from '../../phases';
import { PhaseHead } from '../../phases/ui';
import type { ScreenProps } from '../../screens';
import { pictureOf, type PaintAction, type Turns } from '..';
import { Easel, Swatch } from './Easel';
import { t } from './messages';

/** The owner hides the picture by its `id`. Its strokes then have no cells. */
type TurnsView = Turns & Timed & Progress & { id: number; hidden: boolean };

export interface StageProps {
  screen: ScreenProps<TurnsView, HideAction | PaintAction>;
  /** A small line over the heading. */
  label: string;
  heading: string;
  timer?: 'quiet' | 'urgent';
  /** What fills the square. Left out, the picture. */
  children?: ComponentChildren;
  /** Left out, the cast. */
  seats?: SeatId[];
  /** Whose name and cells stand out. */
  lit?: SeatId | null;
  /** Makes the players buttons. */
  onPick?(seat: SeatId): void;
  /** What stands after a player's name. Left out, a tick once they are done. */
  noteOn?(seat: SeatId): ComponentChildren;
  foot?: ComponentChildren;
  /** The picture still changes, so only the owner can hide it. */
  isLive?: boolean;
}

/** With more players, their names are smaller. */
const MOST_AT_FULL_SIZE = 6;

/** The shared picture, and the players with their colours. */
export function Stage(props: StageProps): VNode {
  const { screen, heading, lit, onPick } = props;
  const { view, player, me, tv } = screen;
  const tick = (seat: SeatId): ComponentChildren =>
    view.done.includes(seat) && <Icon name="check" label={t.done} />;
  const { seats = view.cast, noteOn = tick } = props;
  const tile = (seat: SeatId): VNode => (
    <>
      <Swatch view={view} seat={seat} />
      <PlayerName player={player(seat)} you={seat === me} />
      {noteOn(seat)}
    </>
  );
  return (
    <div class={classes('easel-stage', seats.length > MOST_AT_FULL_SIZE && 'easel-crowd')}>
      <PhaseHead screen={screen} timer={props.timer}>
        <p class="phase-label">{props.label}</p>
        <h2 aria-live="polite">
          <span key={heading} class="pop-in">
            {heading}
          </span>
        </h2>
      </PhaseHead>
      <div class="easel-wall">
        <div class="easel-frame">{props.children ?? <Easel view={view} lit={lit} />}</div>
      </div>
      <ul class="easel-cast phase-list" aria-label={t.players} tabIndex={0}>
        {seats.map((seat) => (
          <li key={seat} class={classes(seat === lit && 'easel-on')}>
            {onPick && !tv ? (
              <button type="button" aria-pressed={seat === lit} onClick={() => onPick(seat)}>
                {tile(seat)}
              </button>
            ) : (
              <div>{tile(seat)}</div>
            )}
          </li>
        ))}
      </ul>
      <div class="phase-foot">{props.foot}</div>
      {view.strokes.length > 0 && (
        <div class="easel-hide">
          <HideButton
            screen={screen}
            kind="picture"
            id={view.id}
            hidden={view.hidden}
            picture={props.isLive ? null : pictureOf(view)}
          />
        </div>
      )}
    </div>
  );
}
